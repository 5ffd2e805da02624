//go:build cgo

package glfwwindow

import "github.com/go-gl/glfw/v3.4/glfw"

// driverLoaded is nil unless the process's graphics driver is being loaded ahead.
var driverLoaded chan struct{}

// PrepareOpenGL follows Fyne's making a window, and goes on while the window is filled.
func PrepareOpenGL() {
	// Fyne uses neither buffer, but would clear the first in every frame.
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	driverLoaded = loadDriver()
}

// AwaitOpenGL must come before the window is shown. Where that may mean a wait, it first does some other work.
func AwaitOpenGL(meanwhile func()) {
	if driverLoaded != nil {
		meanwhile()
		<-driverLoaded
	}
}
