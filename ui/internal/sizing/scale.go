// Package sizing decides how large the window is and how large it draws, from
// the player's wishes and the room on the monitor.
package sizing

import (
	"image"
	"math"
	"runtime"

	"fyne.io/fyne/v2"

	"gridcade/internal/native"
	"gridcade/ui/look"
)

var (
	smallestWindow = fyne.NewSize(800, 600)
	// smallestScreen is what every screen and dialog fits in.
	smallestScreen = fyne.NewSize(800, 540)
)

// HasMenuBar reports whether a window in this mode has a menu bar inside it. That of macOS is the system's.
func HasMenuBar(mode native.Mode) bool { return mode != native.FullScreen && runtime.GOOS != "darwin" }

// largestScale returns the scale at which a screen just fits the room. Fyne's scales go in tenths.
func largestScale(state native.State) float32 {
	const (
		menuBar = 4.5 * look.Unit
		slack   = 0.005 // a thin border is no reason to shrink everything by a tenth
		least   = 0.5
	)
	needed := smallestScreen
	if HasMenuBar(state.Mode) {
		needed.Height += menuBar
	}
	fits := min(float32(state.Room.X)/needed.Width, float32(state.Room.Y)/needed.Height)
	return max(least, floor(10*(fits+slack))/10)
}

// wantedScale returns the scale for a text size in percent.
func wantedScale(state native.State, textSize int) float32 {
	return float32(math.Round(float64(state.UsualScale)*float64(textSize)/10)) / 10
}

// within cuts a size down to the whole units that the room has at a scale.
func within(size fyne.Size, room image.Point, scale float32) fyne.Size {
	size = size.Min(inFyneUnits(room, scale))
	return fyne.NewSize(floor(size.Width), floor(size.Height))
}

func inFyneUnits(size image.Point, scale float32) fyne.Size {
	return fyne.NewSize(float32(size.X)/scale, float32(size.Y)/scale)
}

// inDesktopUnits rounds up, as Fyne does.
func inDesktopUnits(size fyne.Size, scale float32) image.Point {
	return image.Pt(int(math.Ceil(float64(size.Width*scale))), int(math.Ceil(float64(size.Height*scale))))
}

func floor(x float32) float32 { return float32(math.Floor(float64(x))) }
