package app

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.4/glfw"
)

var errNoDisplay = errors.New("cannot open a window: a display with OpenGL 2.1 is needed")

// choosePlatform spares GLFW a noisy try at Wayland where there is none.
func choosePlatform() {
	if runtime.GOOS == "linux" && os.Getenv("WAYLAND_DISPLAY") == "" {
		glfw.InitHint(glfw.PlatformHint, int(glfw.PlatformX11))
	}
}

// showWindow has create make a window, and shows that. Fyne returns no error when
// there is no display or no OpenGL: it logs several lines, carries on and panics.
func showWindow(create func() fyne.Window) (err error) {
	// Most of what a start allocates is the fonts, which stay, so collecting would only delay it.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	log.SetOutput(io.Discard)
	defer func() {
		logToStandardError()
		switch cause := recover().(type) {
		case nil:
		case *glfw.Error: // as when a Wayland session's socket is gone
			err = errNoDisplay
		default:
			panic(cause)
		}
	}()

	window := create()
	if err := glfw.Init(); err != nil { // which does nothing if Fyne's own call worked
		return fmt.Errorf("%w (%w)", errNoDisplay, err)
	}
	window.Show()
	window.(driver.NativeWindow).RunNative(func(handle any) {
		if reflect.ValueOf(handle).IsZero() {
			err = errNoDisplay
		}
	})
	return err
}
