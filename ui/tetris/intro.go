package tetris

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/motion"
	"gridcade/ui/look"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/widgets"
)

const (
	introHold = 900 * time.Millisecond
	introFade = 600 * time.Millisecond
)

// intro is the logo on a curtain over the menu. It hides itself once it has faded.
type intro struct {
	widget.BaseWidget
	fade motion.Tween
}

func newIntro(clock *motion.Clock) *intro {
	i := &intro{fade: clock.Tween(introFade).After(introHold)}
	i.ExtendBaseWidget(i)
	return i
}

func (i *intro) update() {
	switch {
	case !i.Visible() || i.fade.Progress() == 0:
	case i.fade.Running():
		i.Refresh()
	default:
		i.Hide()
	}
}

func (i *intro) Tapped(*fyne.PointEvent) { i.Hide() }

func (i *intro) CreateRenderer() fyne.WidgetRenderer {
	curtain, logo := &canvas.Rectangle{}, widgets.NewPicture(blocks.PaintLogo)
	return (&widgets.Renderer{
		Widget: i,
		Parts:  []fyne.CanvasObject{curtain, logo},
		Least:  func() fyne.Size { return fyne.Size{} },
		Arrange: func(size fyne.Size) {
			width := min(size.Width*3/4, 120*look.Unit)
			height := width * blocks.LogoRows / blocks.LogoColumns
			curtain.Resize(size)
			widgets.Place(logo, (size.Width-width)/2, (size.Height-height)/2, width, height)
		},
		// The logo is mostly gone before the menu shows through, so the two never muddle.
		Update: func() {
			faded := i.fade.Progress()
			ground := look.Color(look.Ground)
			logo.Translucency = min(1, 1.6*faded)
			curtain.FillColor = color.NRGBA{ground.R, ground.G, ground.B, uint8(0xFF * min(1, max(0, 1.6*(1-faded))))}
		},
	}).Ready()
}
