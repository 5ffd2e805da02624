package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// mutedIcon is a loudspeaker and a cross. Fyne's own has no cross, and reads as "quiet".
var mutedIcon = fyne.NewStaticResource("muted.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
<path d="M1 8.5H5L11 3.5V20.5L5 15.5H1Z M14.8 7.2L18 10.4L21.2 7.2L22.8 8.8L19.6 12L22.8 15.2L21.2 16.8L18 13.6L14.8 16.8L13.2 15.2L16.4 12L13.2 8.8Z"/></svg>`))

// windowRoot holds the screen, below any banner and under the sign of Mute. Its
// minimum size is the window's, so no screen can push the window larger.
type windowRoot struct {
	*fyne.Container
	stage, banner, muteSign fyne.CanvasObject
	smallestWindow          func() fyne.Size
}

func newWindowRoot(stage, banner fyne.CanvasObject, smallestWindow func() fyne.Size) *windowRoot {
	icon := widget.NewIcon(theme.NewErrorThemedResource(mutedIcon))
	r := &windowRoot{stage: stage, banner: banner, smallestWindow: smallestWindow}
	r.muteSign = widgets.NewCard(look.Line, widgets.Pad(0.5, 0.5, icon))
	r.Container = container.NewWithoutLayout(stage, banner, r.muteSign)
	r.Layout = rootLayout{r}
	return r
}

func (r *windowRoot) arrange() {
	r.Layout.Layout(r.Objects, r.Size())
	canvas.Refresh(r.Container)
}

type rootLayout struct{ root *windowRoot }

func (l rootLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	menuBar := l.root.Position().Y
	return l.root.smallestWindow().SubtractWidthHeight(0, menuBar).Max(fyne.NewSquareSize(1))
}

func (l rootLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	var top float32
	if banner := l.root.banner; banner.Visible() {
		banner.Resize(fyne.NewSize(size.Width, banner.Size().Height)) // its height follows from its width
		top = banner.MinSize().Height
		banner.Resize(fyne.NewSize(size.Width, top))
	}
	widgets.Place(l.root.stage, 0, top, size.Width, size.Height-top)

	const side, margin = 3.5 * look.Unit, look.Unit / 2
	widgets.Place(l.root.muteSign, size.Width-side-margin, size.Height-side-margin, side, side)
}
