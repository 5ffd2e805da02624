package snake

import (
	"fyne.io/fyne/v2"

	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// newSide makes the column left of the board. It always has room for the table,
// so the board stays put when a game ends.
func newSide(top, middle, buttons fyne.CanvasObject) fyne.CanvasObject {
	const width, shortest, tallest = 37 * look.Unit, 56 * look.Unit, 75 * look.Unit
	column := widgets.Sandwich(1, top, middle, buttons)
	return widgets.Limit(2*width, tallest, widgets.AtLeast(width, shortest, column))
}
