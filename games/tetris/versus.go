package tetris

import (
	"slices"

	"gridcade/games"
)

// versus is the mode of a VersusGame. No solo game can be played in it.
const versus Mode = "versus"

var versusRules = modern(func(rules *ruleset) {
	const levelTicks, lastLevel = 20 * games.TicksPerSecond, 12
	rules.level = func(_, _, ticks int) int { return min(1+ticks/levelTicks, lastLevel) }
})

// Referee joins a VersusGame to its rivals.
type Referee interface {
	// Observe is told of each event, before any listener.
	Observe(Event)
	// NextGarbage is asked for rows to raise, until it has none, when a piece has
	// locked and cleared nothing.
	NextGarbage() (hole int, rises bool)
}

// VersusGame is one board of a match: the modern rules, with a level that rises
// with time, lines that clear at once, and garbage from below.
type VersusGame struct{ Game }

// Start begins the game anew. Of the options it takes DAS, ARR and SDF.
func (v *VersusGame) Start(seed games.Seed, options Options, referee Referee) error {
	options.Mode, options.Clear = versus, new(0)
	if err := options.checkHandling(); err != nil {
		return err
	}
	v.Game = *begin(seed, options)
	v.referee = referee
	return nil
}

// Restore takes the state of another game, and a referee. It keeps its own listener.
func (v *VersusGame) Restore(from *VersusGame, referee Referee) {
	listener := v.listener
	*v = *from
	v.listener, v.referee = listener, referee
}

// Resign loses the game.
func (v *VersusGame) Resign() {
	if v.status == games.Playing {
		v.end(games.Over)
	}
}

// Streak returns what the next clear's bonuses depend on.
func (v *VersusGame) Streak() Streak { return v.streak }

// InBag reports whether the bag that deals the piece after the previews still holds
// a kind, as a player who counts would know.
func (v *VersusGame) InBag(kind Kind) bool {
	return v.queue.inBag == 0 || slices.Contains(v.queue.bag[:v.queue.inBag], kind)
}

// raiseGarbage raises the referee's rows, and reports whether the stack had room.
func (g *Game) raiseGarbage() bool {
	for g.referee != nil {
		hole, rises := g.referee.NextGarbage()
		if !rises {
			break
		}
		if !g.board.raise(hole) {
			return false
		}
	}
	return true
}
