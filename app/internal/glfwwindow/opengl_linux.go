package glfwwindow

/*
#cgo LDFLAGS: -lGL -lX11
#include <GL/glx.h>

static void loadDriver(Display *display) {
	int count;
	GLXFBConfig *configs = glXGetFBConfigs(display, DefaultScreen(display), &count);
	if (configs)
		XFree(configs);
}

static void call(void (*function)(void)) { function(); }
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// loadDriver asks X11 the question that makes it load the graphics driver. That is the
// longest step of a start, and another core can take it.
func loadDriver() (loaded chan struct{}) {
	if glfw.GetPlatform() != glfw.PlatformX11 {
		return nil
	}
	loaded, display := make(chan struct{}), glfw.GetX11Display() // which GLFW has opened for any thread
	go func() {
		defer close(loaded)
		C.loadDriver((*C.Display)(unsafe.Pointer(display)))
	}()
	return loaded
}

// releaseCompiler frees the megabytes with which Mesa compiled Fyne's shaders. It needs the
// window's context. OpenGL would bring the compiler back for another shader.
func releaseCompiler() {
	if release := glfw.GetProcAddress("glReleaseShaderCompiler"); release != nil && glfw.ExtensionSupported("GL_ARB_ES2_compatibility") {
		C.call((*[0]byte)(release))
	}
}
