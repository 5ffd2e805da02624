//go:build cgo && !linux

package glfwwindow

import (
	"fyne.io/fyne/v2"

	"gridcade/internal/native"
)

// NewEvents returns none, since GLFW cannot wait for an event without also handling it.
func NewEvents() (events native.Events, do func(func())) { return nil, fyne.Do }
