//go:build cgo

package glfwwindow

import "github.com/go-gl/glfw/v3.4/glfw"

// PrepareOpenGL belongs between Fyne's making a window and showing it.
func PrepareOpenGL() {
	// Fyne uses neither buffer, but would clear the first in every frame.
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
	loadDriver()
}
