package overflow

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// cardWidth leaves the figures clear in the smallest window.
const cardWidth = 58 * look.Unit

// The picture fills a screen, and all else floats over it. A place goes
// from 0 at the left or top to 1 at the right or bottom.
const (
	start  = 0
	middle = 0.5
	end    = 1
)

// floating keeps an object at its least size, or squeezed, at a place within a margin.
func floating(across, down float32, object fyne.CanvasObject) *fyne.Container {
	return widgets.Pad(2, 2, container.New(floatingLayout{layout.NewStackLayout(), across, down}, object))
}

// refloat moves what floating has made to another place.
func refloat(slot *fyne.Container, across, down float32) {
	inner := slot.Objects[0].(*fyne.Container)
	inner.Layout = floatingLayout{layout.NewStackLayout(), across, down}
	inner.Layout.Layout(inner.Objects, inner.Size())
}

type floatingLayout struct {
	stack        fyne.Layout
	across, down float32
}

func (l floatingLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return l.stack.MinSize(objects)
}

func (l floatingLayout) Layout(objects []fyne.CanvasObject, space fyne.Size) {
	size := objects[0].MinSize()
	size.Width = min(size.Width, space.Width)
	widgets.Place(objects[0], (space.Width-size.Width)*l.across, (space.Height-size.Height)*l.down, size.Width, size.Height)
}

// newChip sets a line of content on a low card.
func newChip(content ...fyne.CanvasObject) *fyne.Container {
	return widgets.NewCard(look.Line, widgets.Pad(2, 1, widgets.Row(1, content...)))
}

// newPage puts the keys under a picture and what floats over it. The margins
// beside the keys leave room for the shell's sign of Mute.
func newPage(keyBar fyne.CanvasObject, layers ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Sandwich(0, nil, container.NewStack(layers...), widgets.Pad(4, 1, keyBar))
}
