package tetris

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// underHeader makes a page whose body has the window's whole height, between
// the header's buttons: Tetris is tall and narrow, and windows are not.
func underHeader(header, body fyne.CanvasObject) fyne.CanvasObject {
	return container.NewStack(
		screen.NewPage(header, &fyne.Container{}, nil),
		widgets.Pad(13, 2, body))
}

// aroundWell is underHeader for a game. Where the window is too narrow for that, the
// body goes below the header's buttons and has the whole width.
func aroundWell(header *fyne.Container, body fyne.CanvasObject, wellHeight func(fyne.Size) float32) fyne.CanvasObject {
	l := wellLayout{wellHeight: wellHeight}
	for _, button := range header.Objects {
		l.buttonWidth = max(l.buttonWidth, button.MinSize().Width)
	}
	return container.NewStack(
		screen.NewPage(header, &fyne.Container{}, nil),
		widgets.Pad(2, 2, container.New(l, body)))
}

type wellLayout struct {
	wellHeight  func(body fyne.Size) float32
	buttonWidth float32
}

func (wellLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (l wellLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const buttonHeight = 5 * look.Unit
	between, below := size.SubtractWidthHeight(2*l.buttonWidth, 0), size.SubtractWidthHeight(0, buttonHeight)
	if l.wellHeight(below) > l.wellHeight(between) {
		widgets.Place(objects[0], 0, buttonHeight, below.Width, below.Height)
	} else {
		widgets.Place(objects[0], l.buttonWidth, 0, between.Width, between.Height)
	}
}

// tightWidth is the least in which an object still reads well.
func tightWidth(object fyne.CanvasObject) float32 {
	return object.MinSize().Width - widgets.Slack(object)
}

// titleLayout puts a title over a body, and gives it a share of any spare height.
type titleLayout struct{}

const leastTitle, titleGap = 5 * look.Unit, 2 * look.Unit

func (titleLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[1].MinSize().AddWidthHeight(0, leastTitle+titleGap)
}

func (l titleLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare := max(0, size.Height-l.MinSize(objects).Height)
	title := leastTitle + min(spare, 2*look.Unit+spare/6)
	gap := titleGap + (title-leastTitle)/6
	widgets.Place(objects[0], 0, 0, size.Width, title)
	widgets.Place(objects[1], 0, title+gap, size.Width, size.Height-title-gap)
}
