package snake

import (
	"fyne.io/fyne/v2/canvas"

	"gridcade/games"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// endings gives each way of ending its words, and a ground on which they read well.
var endings = map[games.Status]struct {
	title  say.Message
	ground look.Accent
}{
	games.Over: {"Game over", look.Accent{OnDark: look.RGB(0xA01A2B), OnLight: look.RGB(0xF46F6F)}},
	games.Won:  {"You won", look.Accent{OnDark: look.RGB(0x11733A), OnLight: look.RGB(0x52D07F)}},
}

// surround is the area around the board, which fades to red or green at the end.
type surround struct {
	area canvas.Rectangle
	fade motion.Tween
}

// follow is called in every frame, so it also follows a change of theme.
func (s *surround) follow(status games.Status, clock *motion.Clock) {
	ended := status != games.Playing
	if ended && !s.area.Visible() {
		s.fade = clock.Tween(motion.Brief)
	}
	if widgets.SetVisible(&s.area, ended); !ended {
		return
	}
	if c := look.Mix(look.Color(look.Ground), endings[status].ground.Color(), s.fade.Progress()); c != s.area.FillColor {
		s.area.FillColor = c
		s.area.Refresh()
	}
}
