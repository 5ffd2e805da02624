package app

import (
	"fmt"
	"log"
	"os"
	"regexp"
	"runtime"
	"strings"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// choosePlatform spares GLFW a noisy try at Wayland where there is none.
func choosePlatform() {
	if runtime.GOOS == "linux" && os.Getenv("WAYLAND_DISPLAY") == "" {
		glfw.InitHint(glfw.PlatformHint, int(glfw.PlatformX11))
	}
}

var displayFailure = regexp.MustCompile(`(?:PlatformError|(?:Platform|API|Version|Format)Unavailable): (.*(?:display|DISPLAY|platform|GL).*)`)

// catchDisplayFailure runs a step of opening the window. Fyne returns no error
// when there is no display or no OpenGL: it logs GLFW's, carries on, and panics.
func catchDisplayFailure(step func()) error {
	var logged strings.Builder
	log.SetOutput(&logged)
	step()
	log.SetOutput(os.Stderr)

	if cause := displayFailure.FindStringSubmatch(logged.String()); cause != nil {
		return fmt.Errorf("cannot open a window (%s); a display with OpenGL 2.1 is needed", cause[1])
	}
	fmt.Fprint(os.Stderr, logged.String())
	return nil
}
