package sizing

import (
	"image"

	"fyne.io/fyne/v2"

	"gridcade/internal/native"
)

// Plain returns a window that has only Fyne to go by, as under its test driver:
// the monitor is huge, and the scale stays as it is.
func Plain(window fyne.Window) native.Window { return plainWindow{window} }

type plainWindow struct{ fyne.Window }

func (w plainWindow) State() native.State {
	const largestSide = 8192 // what every graphics card can draw
	state := native.State{
		Mode: native.Floating, Size: inDesktopUnits(w.Canvas().Size(), 1), Room: image.Pt(largestSide, largestSide),
		Scale: 1, UsualScale: 1,
	}
	if w.FullScreen() {
		state.Mode = native.FullScreen
	}
	return state
}

func (w plainWindow) Reshape(scale float32, size image.Point) { w.Resize(inFyneUnits(size, scale)) }
