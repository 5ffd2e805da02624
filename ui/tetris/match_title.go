package tetris

import (
	"cmp"

	"fyne.io/fyne/v2"

	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/tetris/versus"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/seats"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// boardTitle says whose a board is, and what handicap they have.
type boardTitle struct {
	content        *fyne.Container
	badge          *seats.Badge
	name, handicap *widgets.Text
	inFull, brief  string // the handicap
}

func newBoardTitle(seat int, player replay.Seat) *boardTitle {
	t := &boardTitle{
		badge:    seats.NewBadge(2.5, seat),
		name:     widgets.NewHeading(cmp.Or(player.Name, seats.ColorName(seat)), look.Body).Shortened(),
		handicap: widgets.NewCaption(""),
	}
	options, _ := match.ReadOptions(player.Options, versus.SeatDefaults) // the rules have checked them
	t.inFull, t.brief = say.Text("Handicap %d", options.Handicap), "−"+say.Number(options.Handicap)
	t.handicap.Hidden = options.Handicap == 0
	t.content = widgets.Beside(0.75, t.badge.Object, t.name, t.handicap)
	return t
}

// fit leaves out the handicap's word where that would be at the cost of the name.
func (t *boardTitle) fit(width float32) {
	name := fyne.MeasureText(t.name.Text, t.name.TextSize, fyne.TextStyle{Bold: true})
	if t.handicap.SetText(t.inFull); t.content.MinSize().Width+name.Width > width {
		t.handicap.SetText(t.brief)
	}
}
