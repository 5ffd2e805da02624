//go:build cgo && !linux

package glfwwindow

func loadDriver() (loaded chan struct{}) { return nil }

func releaseCompiler() {}
