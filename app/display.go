package app

import (
	"fmt"
	"os"
	"runtime"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// connectToDisplay starts GLFW ahead of Fyne, which would log a failure, carry on
// and panic. Starting it again does nothing.
func connectToDisplay() error {
	if runtime.GOOS == "linux" && os.Getenv("WAYLAND_DISPLAY") == "" {
		glfw.InitHint(glfw.PlatformHint, int(glfw.PlatformX11)) // spares a noisy try at Wayland
	}
	if err := glfw.Init(); err != nil {
		return fmt.Errorf("cannot open a window (%w); a display with OpenGL 2.1 is needed", err)
	}
	return nil
}
