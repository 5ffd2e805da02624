package bot

import (
	"math/rand/v2"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
)

// Level is a bot's strength.
type Level uint8

// The strengths.
const (
	Easy Level = iota
	Normal
	Hard
)

var levels = [...]struct {
	name         string
	thinkingTime time.Duration // between holds, on average
	theftChance  float64       // the chance that it steals when it may
}{
	Easy:   {"Easy", 1500 * time.Millisecond, 0.1},
	Normal: {"Normal", 800 * time.Millisecond, 0.4},
	Hard:   {"Hard", 300 * time.Millisecond, 1},
}

func (l Level) String() string { return levels[l].name }

// claimsBetweenThefts is how many free boxes a bot takes before each theft. Without it,
// two bots could rob each other for ever.
const claimsBetweenThefts = 2

type strategy struct {
	level      Level
	random     *rand.Rand
	sinceTheft int // free boxes claimed since the last theft
}

func (s *strategy) learn(state *client.State, event client.Event) {
	mine := event.Kind == client.Claimed && event.Player == state.Me
	switch {
	case event.Kind == client.Started, mine && event.Robbed != conquer.Nobody:
		s.sinceTheft = 0
	case mine:
		s.sinceTheft++
	}
}

// thinkingTime varies by a fifth either way, so that bots do not move in step.
func (s *strategy) thinkingTime() time.Duration {
	return time.Duration(float64(levels[s.level].thinkingTime) * (0.8 + 0.4*s.random.Float64()))
}

func (s *strategy) chooseBox(state *client.State) (conquer.Box, bool) {
	if s.sinceTheft >= claimsBetweenThefts && s.random.Float64() < levels[s.level].theftChance {
		if box, ok := s.randomBoxOf(state, s.strongestRival(state)); ok {
			return box, true
		}
	}
	return s.randomBoxOf(state, conquer.Nobody)
}

// randomBoxOf returns one of the owner's boxes that is not held, at random.
func (s *strategy) randomBoxOf(state *client.State, owner conquer.Player) (picked conquer.Box, ok bool) {
	seen := 0
	for box, player := range state.Board.All() {
		if player == owner && state.Holder(box) == conquer.Nobody {
			if seen++; s.random.IntN(seen) == 0 {
				picked = box
			}
		}
	}
	return picked, seen > 0
}

// strongestRival returns the other player with the most boxes, if any has one.
// Among equals it has no favourite.
func (s *strategy) strongestRival(state *client.State) conquer.Player {
	rival, most := conquer.Nobody, 0
	for _, seat := range s.random.Perm(conquer.MaxPlayers) {
		player := conquer.Player(seat)
		if count := state.Board.Count(player); player != state.Me && count > most {
			rival, most = player, count
		}
	}
	return rival
}
