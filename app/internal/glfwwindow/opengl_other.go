//go:build cgo && !linux

package glfwwindow

func loadDriver() {}

func releaseCompiler() {}
