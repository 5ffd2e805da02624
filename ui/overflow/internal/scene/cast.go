package scene

import (
	"gridcade/games"
	"gridcade/games/overflow"
)

// cast is all that moves on a world, as it stands in one frame of a solo game or a match.
type cast struct {
	snakes  []snake
	items   []overflow.Item
	ticks   float64 // the game's time, which stands still when nothing moves
	pointer pointer // only in a solo game
}

// snake is one of the cast.
type snake struct {
	track
	livery     *Livery
	shieldLeft int // in ticks
	dead       bool
	// outFor is the seconds since it went out of a match, or 0 while it is in.
	outFor float64
	// girth is 1, until it dwindles away after going out.
	girth float64
}

// readSolo takes a game as it is when a fraction of the next tick has passed.
func (c *cast) readSolo(g *overflow.Game, fraction float64) {
	if c.snakes == nil {
		c.snakes = []snake{{livery: soloLivery, girth: 1}}
	}
	if c.items, c.ticks = g.Items(), float64(g.Ticks()); g.Status() == games.Playing {
		c.ticks += fraction
	}
	s := &c.snakes[0]
	s.shieldLeft, s.dead, s.poses = g.ShieldLeft(), g.Status() == games.Over, s.poses[:0]
	for i := range g.Segments() {
		s.poses = append(s.poses, g.Segment(i))
	}
	progress, trailing := min(g.Progress()+fraction*float64(g.Speed())/games.TicksPerSecond, 1), 0.0
	if trail, left := g.Trail(); left {
		s.poses, trailing = append(s.poses, trail), 1-progress
	}
	s.lay(1-progress, float64(g.Segments()-1)+trailing)
}
