// Package cocoa asks macOS about a window's full screen, which neither Fyne nor GLFW follows.
package cocoa

import "github.com/ebitengine/purego/objc"

const fullScreenMask = 1 << 14 // NSWindowStyleMaskFullScreen

// Window is an NSWindow. Only the main thread may use it.
type Window objc.ID

// IsFullScreen reports whether the window has a space of its own, or half of one.
func (w Window) IsFullScreen() bool {
	return objc.Send[uint](objc.ID(w), objc.RegisterName("styleMask"))&fullScreenMask != 0
}

// ToggleFullScreen does what the green button does.
func (w Window) ToggleFullScreen() {
	objc.ID(w).Send(objc.RegisterName("toggleFullScreen:"), objc.ID(0))
}
