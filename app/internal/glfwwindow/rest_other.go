//go:build cgo && !linux

package glfwwindow

import (
	"time"

	"fyne.io/fyne/v2"
)

// NewRest returns no way to rest, since GLFW cannot wait for an event without also handling it.
func NewRest() (do func(func()), rest func(fyne.Canvas, time.Duration)) { return fyne.Do, nil }
