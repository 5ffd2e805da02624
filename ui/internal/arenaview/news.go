// Package arenaview has what the screens of Snake Arena share, on the flat board
// and on a world: the strip of seats, the news, the options and the figures.
package arenaview

import (
	"cmp"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/arena"
	"gridcade/internal/chars"
	"gridcade/internal/match"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/seats"
	"gridcade/ui/widgets"
)

// Names is what the news calls each seat.
type Names []string

// NamesOf calls a seat by its colour if it has no name, or shares one, as bots do.
func NamesOf(setup replay.File) Names {
	names := make(Names, len(setup.Seats))
	for seat, player := range setup.Seats {
		names[seat] = cmp.Or(player.Name, seats.ColorName(seat))
		for other, rival := range setup.Seats {
			if other != seat && chars.Same(rival.Name, player.Name) {
				names[seat] = seats.ColorName(seat)
			}
		}
	}
	return names
}

// News says how a seat went out, such as "Red ran into Blue". It is empty while the seat is in.
func (n Names) News(game *arena.Game, seat int) string {
	switch fate, _ := game.Snake(seat).Fate(); fate.Cause {
	case arena.HitWall:
		return say.Text("%s hit the wall", n[seat])
	case arena.HitSelf:
		return say.Text("%s bit their own tail", n[seat])
	case arena.HitRival:
		return say.Text("%s ran into %s", n[seat], n[fate.By])
	case arena.HeadOn:
		return say.Text("%s met %s head-on", n[seat], n[fate.By])
	case arena.Quit:
		return say.Text("%s left the round", n[seat])
	}
	return ""
}

// cause is News without the seat's own name, such as "Ran into Blue".
func (n Names) cause(fate arena.Fate) string {
	switch fate.Cause {
	case arena.HitWall:
		return say.Text("Hit the wall")
	case arena.HitSelf:
		return say.Text("Bit their own tail")
	case arena.HitRival:
		return say.Text("Ran into %s", n[fate.By])
	case arena.HeadOn:
		return say.Text("Met %s head-on", n[fate.By])
	case arena.Quit:
		return say.Text("Left the round")
	}
	return ""
}

// Figures tells the result panel how a seat did.
func Figures(state *match.State, seat int) []screen.Figure {
	game := arena.Of(state)
	ticks, out := state.OutAt(seat)
	if !out {
		ticks = state.Ticks()
	}
	takenOut := 0
	for rival := range game.Seats() {
		if fate, out := game.Snake(rival).Fate(); out && rival != seat && fate.By == seat {
			takenOut++
		}
	}
	return []screen.Figure{
		{Label: say.Text("Length"), Value: say.Number(game.Snake(seat).Length())},
		{Label: say.Text("Took out (so many rivals)"), Value: say.Number(takenOut)},
		{Label: say.Text("Lasted (so long)"), Value: widgets.Clock(games.Duration(ticks))},
	}
}
