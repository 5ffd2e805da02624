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

// windowRoot holds the screen, below any banner and under the sign of Mute. Its
// minimum size is fixed, so no screen can push the window larger.
type windowRoot struct {
	*fyne.Container
	stage, banner, muteSign fyne.CanvasObject
}

func newWindowRoot(stage, banner fyne.CanvasObject) *windowRoot {
	icon := widget.NewIcon(theme.NewErrorThemedResource(theme.VolumeMuteIcon()))
	r := &windowRoot{stage: stage, banner: banner, muteSign: widgets.NewCard(look.Line, widgets.Pad(0.5, 0.5, icon))}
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
	return smallestWindow.SubtractWidthHeight(0, menuBar)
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
