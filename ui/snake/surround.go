package snake

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridcade/games"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// endings gives each way of ending its words, and a ground on which they read well.
var endings = map[games.Status]struct {
	verdict string
	ground  look.Accent
}{
	games.Over: {"GAME OVER", look.Accent{OnDark: look.RGB(0xA01A2B), OnLight: look.RGB(0xF46F6F)}},
	games.Won:  {"YOU WON", look.Accent{OnDark: look.RGB(0x11733A), OnLight: look.RGB(0x52D07F)}},
}

// surround is the area around the board, which fades to red or green at the end.
type surround struct {
	widget.BaseWidget
	radius float32
	status games.Status
	faded  float64 // from 0 to 1
}

func newSurround() *surround {
	s := &surround{}
	s.ExtendBaseWidget(s)
	return s
}

// follow moves the fade on by some time.
func (s *surround) follow(status games.Status, elapsed time.Duration) {
	faded := 0.0
	if status != games.Playing {
		faded = min(1, s.faded+float64(elapsed)/float64(effectTime))
	}
	if status != s.status || faded != s.faded {
		s.status, s.faded = status, faded
		s.Refresh()
	}
}

func (s *surround) color() color.RGBA {
	return look.Mix(look.Color(look.Ground), endings[s.status].ground.Color(), s.faded)
}

func (s *surround) CreateRenderer() fyne.WidgetRenderer {
	area := &canvas.Rectangle{}
	return (&widgets.Renderer{
		Widget:  s,
		Parts:   []fyne.CanvasObject{area},
		Least:   func() fyne.Size { return fyne.Size{} },
		Arrange: area.Resize,
		Update:  func() { area.FillColor, area.CornerRadius, area.Hidden = s.color(), s.radius, s.faded == 0 },
	}).Ready()
}
