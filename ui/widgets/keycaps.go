package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/ui/look"
)

// Hint says what some keys do.
type Hint struct {
	Label string
	Caps  []string
	// Pictures are caps that are drawn, such as a gamepad's buttons.
	Pictures []fyne.CanvasObject
}

// NewKeyCap draws text as a key.
func NewKeyCap(text string) fyne.CanvasObject {
	const size = 3 * look.Unit
	face := NewSurface(look.Raised)
	face.Radius, face.Outline = 5, look.Line
	return AtLeast(size, size, container.NewStack(face, Pad(0.75, 0, NewHeading(text, look.Small).Centered())))
}

// NewKeyBar shows hints in one centred line.
func NewKeyBar(hints ...Hint) *fyne.Container {
	bar := Row(2)
	for _, hint := range hints {
		bar.Objects = append(bar.Objects, Row(0.75, hint.caps(), hint.label()))
	}
	return container.NewCenter(bar)
}

// NewKeyList shows hints one under another, with their keys on the right.
func NewKeyList(hints ...Hint) *fyne.Container {
	list := Column(0.5)
	for _, hint := range hints {
		list.Objects = append(list.Objects, Row(1, hint.label(), layout.NewSpacer(), hint.caps()))
	}
	return list
}

func (h Hint) label() *Text { return NewText(h.Label, look.Small+1, look.Quiet) }

func (h Hint) caps() *fyne.Container {
	row := Row(0.5, h.Pictures...)
	for _, text := range h.Caps {
		row.Objects = append(row.Objects, NewKeyCap(text))
	}
	return row
}
