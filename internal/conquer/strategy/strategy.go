// Package strategy decides when a Deny and Conquer bot holds a box, and which.
package strategy

import (
	"math/rand/v2"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/replay"
	"gridcade/internal/match"
)

type level struct {
	thinkingTime time.Duration // between holds, on average
	theftChance  float64       // the chance that it steals when it may
}

var levels = map[replay.BotKind]level{
	match.Easy:   {1500 * time.Millisecond, 0.1},
	match.Normal: {800 * time.Millisecond, 0.4},
	match.Hard:   {300 * time.Millisecond, 1},
}

// claimsBetweenThefts is how many free boxes a bot takes before each theft. Without it,
// two bots could rob each other for ever.
const claimsBetweenThefts = 2

// Strategy is one bot's mind, for one round.
type Strategy struct {
	level      level
	random     *rand.Rand
	sinceTheft int // free boxes claimed since the last theft
}

// New returns the strategy of an easy, normal or hard bot.
func New(kind replay.BotKind, random *rand.Rand) *Strategy {
	return &Strategy{level: levels[kind], random: random}
}

// Claimed notes that the bot has taken a box from a player, or from Nobody.
func (s *Strategy) Claimed(robbed conquer.Player) {
	if s.sinceTheft++; robbed != conquer.Nobody {
		s.sinceTheft = 0
	}
}

// ThinkingTime varies by a fifth either way, so that bots do not move in step.
func (s *Strategy) ThinkingTime() time.Duration {
	return time.Duration(float64(s.level.thinkingTime) * (0.8 + 0.4*s.random.Float64()))
}

// Holder says who holds a box, or Nobody.
type Holder func(conquer.Box) conquer.Player

// Choose returns the box to hold next, if there is any.
func (s *Strategy) Choose(me conquer.Player, board *conquer.Board, holder Holder) (conquer.Box, bool) {
	if s.sinceTheft >= claimsBetweenThefts && s.random.Float64() < s.level.theftChance {
		if box, ok := s.randomBoxOf(s.strongestRival(me, board), board, holder); ok {
			return box, true
		}
	}
	return s.randomBoxOf(conquer.Nobody, board, holder)
}

// randomBoxOf returns one of the owner's boxes that is not held, at random.
func (s *Strategy) randomBoxOf(owner conquer.Player, board *conquer.Board, holder Holder) (picked conquer.Box, ok bool) {
	seen := 0
	for box, player := range board.All() {
		if player == owner && holder(box) == conquer.Nobody {
			if seen++; s.random.IntN(seen) == 0 {
				picked = box
			}
		}
	}
	return picked, seen > 0
}

// strongestRival returns the other player with the most boxes, if any has one.
// Among equals it has no favourite.
func (s *Strategy) strongestRival(me conquer.Player, board *conquer.Board) conquer.Player {
	rival, most := conquer.Nobody, 0
	for _, seat := range s.random.Perm(conquer.MaxPlayers) {
		player := conquer.Player(seat)
		if count := board.Count(player); player != me && count > most {
			rival, most = player, count
		}
	}
	return rival
}
