package tetris

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/internal/match"
	"gridcade/internal/tetris/versus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/music"
	"gridcade/ui/internal/screen"
	"gridcade/ui/sound"
	"gridcade/ui/tetris/internal/sounds"
)

// matchView shows a match and plays its sounds. It draws from the state alone,
// which a rollback may change; events only start effects.
type matchView struct {
	speaker *sound.Speaker
	boards  []*board // by seat
	local   []int
	flights *flights
	music   *music.Player

	state *match.State
	match *versus.Match
}

func newMatchView(services screen.Services, lineup screen.Lineup) screen.MatchView {
	v := &matchView{speaker: services.Speaker, music: music.NewPlayer(services.Speaker, sounds.Song)}
	var controllers []input.Controller
	for _, local := range lineup.Local {
		v.local, controllers = append(v.local, local.Seat), append(controllers, local.Controller)
	}
	for seat, player := range lineup.Setup.Seats {
		v.boards = append(v.boards, newBoard(services, seat, player, shapeOf(seat, len(lineup.Setup.Seats), v.local)))
	}
	scheme := input.Tetris.For(controllers...)
	for _, local := range lineup.Local {
		v.boards[local.Seat].addKeys(hints.NewList(services.Input, scheme, hints.For(local.Controller, moveHints...)...))
	}
	v.flights = newFlights(v.boards, services.Clock)
	return v
}

func (v *matchView) Content() fyne.CanvasObject {
	// A lone player's board comes first, and then the rivals in the order that it attacks them.
	row := boardRow(v.boards)
	if len(v.local) == 1 {
		row = slices.Concat(row[v.local[0]:], row[:v.local[0]])
	}
	return container.NewStack(row.content(), v.flights.content)
}

func (v *matchView) Attach(state *match.State) {
	v.state, v.match = state, state.Engine().(*versus.Match)
	for seat, b := range v.boards {
		b.attach(v.match.Seat(seat))
	}
	v.match.Listen(v.onEvent)
}

func (v *matchView) onEvent(event versus.Event) {
	if effect := sounds.OfMatch(event, v.local); effect != nil {
		v.speaker.Play(effect)
	}
	v.boards[event.Seat].onEvent(event)
}

func (v *matchView) Draw(now motion.Moment) {
	over := v.state.Over()
	hidden := now.Counting || now.Paused && !over && len(v.local) > 0 // a paused replay has nothing to hide
	level, nearTop := 1, false
	for seat, b := range v.boards {
		if b.draw(hidden, now.Counting); over {
			b.writeFigures()
		}
		_, out := v.state.OutAt(seat)
		// Only a replay stops at its end. A live match's winner is for its host to declare.
		b.showPlace(v.state.Place(seat), out, over && now.Paused && len(v.local) == 0)

		level = max(level, b.seat.Game().Level())
		if !out && (len(v.local) == 0 || slices.Contains(v.local, seat)) {
			nearTop = nearTop || b.nearTop
		}
	}
	v.flights.draw(v.match, now.Fraction, hidden || over)
	v.music.FollowAt(sounds.MatchTempo(level, nearTop), !now.Counting && !now.Paused && !over)
}

func (v *matchView) Close() {
	v.music.Stop()
	for _, b := range v.boards {
		b.well.close()
		b.trays.close()
	}
}
