package tetris

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/widgets"
)

// notice is the card in the well that says why nothing falls.
type notice struct {
	card          *fyne.Container
	title, detail *widgets.Text
}

func newNotice() *notice {
	n := &notice{
		title:  widgets.NewHeading("", look.Heading).Centered().Shortened(),
		detail: widgets.NewText("", look.Body, look.Quiet).Centered().Shortened(),
	}
	surface := widgets.NewSurface(look.Panel)
	surface.Outline = look.Accented
	n.card = container.NewStack(surface, widgets.Pad(1, 2, widgets.Column(0, n.title, n.detail)))
	n.card.Hide()
	return n
}

func (n *notice) follow(game *tetris.Game, moment blocks.Moment, p *player) {
	ended := game.Status() != games.Playing
	switch {
	case n.card.Visible():
	case ended:
		n.say(ending(game))
	case moment.Hidden:
		n.say("Paused", keys.Cap(p.keymap[pause][0])+" resumes")
	}
	widgets.SetVisible(n.card, ended || moment.Hidden)
}

func (n *notice) say(title, detail string) {
	n.title.SetText(title)
	n.detail.SetText(detail)
}

func ending(game *tetris.Game) (title, detail string) {
	mode, points := game.Mode(), widgets.Points(game.Score())+" points"
	switch {
	case game.Status() == games.Over && raced(mode):
		return "Game over", fmt.Sprintf("%d of %d lines", game.Lines(), mode.Features().LineGoal)
	case game.Status() == games.Over:
		return "Game over", points
	case raced(mode):
		return "Finished!", widgets.RaceTime(games.Duration(game.Ticks()))
	case mode.Features().TimeLimit > 0:
		return "Time!", points
	default:
		return "You won!", points
	}
}
