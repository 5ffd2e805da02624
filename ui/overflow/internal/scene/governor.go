package scene

import (
	"slices"
	"time"
)

// scales are the resolutions that a picture may have, as shares of each side.
var scales = [...]float64{1, 0.85, 0.72, 0.6, 0.5, 0.42, 0.35}

const (
	// smoothFrame is 60 frames a second, with some allowance for jitter.
	smoothFrame = 18 * time.Millisecond
	// A verdict is taken on so many frames, or on fewer that last this long.
	verdictFrames = 16
	verdictTime   = 500 * time.Millisecond
	// patience is how many steps down are tried without a gain. A display's
	// refresh rounds frame times, so that one step often shows none.
	patience = 3
	// leastShare is how much of a frame's time must depend on the resolution for a
	// lower one to be worth even the blur of a trial.
	leastShare = 0.25

	shortestWait = time.Second
	longestWait  = 32 * time.Second
)

// governor lowers the resolution while that makes slow frames quicker. It goes
// by the whole time between frames, which includes the window's own work.
type governor struct {
	level  int // place in scales
	frames []time.Duration
	spent  time.Duration // of those frames, on the picture's pixels; 0 if that is not known

	// settled is the level that has proved itself, and cost its frame time.
	// Any other level is a trial.
	settled int
	cost    time.Duration

	sharper, coarser backOff
}

// backOff spaces out trials that keep failing.
type backOff struct{ left, last time.Duration }

func (b *backOff) fail(first time.Duration) {
	b.last = min(max(2*b.last, first), longestWait)
	b.left = b.last
}

func (g *governor) scale() float64 { return scales[g.level] }

// observe takes the time from one drawn frame to the next.
func (g *governor) observe(frame time.Duration) {
	g.sharper.left -= frame
	g.coarser.left -= frame
	g.frames = append(g.frames, frame)
	if n := len(g.frames); n == verdictFrames || n >= 4 && sum(g.frames) > verdictTime {
		// The slowest are left out: a stall says nothing about resolution.
		slices.Sort(g.frames)
		usual := g.frames[:n-1-n/verdictFrames]
		g.judge(sum(usual) / time.Duration(len(usual)))
		g.frames, g.spent = g.frames[:0], 0
	}
}

func (g *governor) judge(cost time.Duration) {
	switch {
	case g.level < g.settled:
		g.judgeSharper(cost)
	case g.level > g.settled:
		g.judgeCoarser(cost)
	default:
		g.cost = cost
		if cost > smoothFrame && g.level < len(scales)-1 && g.coarser.left <= 0 && g.pixelsMatter() {
			g.level++
		} else if g.level > 0 && g.sharper.left <= 0 {
			g.level--
		}
	}
}

func (g *governor) pixelsMatter() bool {
	return g.spent == 0 || g.spent.Seconds() >= leastShare*sum(g.frames).Seconds()
}

func (g *governor) judgeSharper(cost time.Duration) {
	if cost <= smoothFrame || g.cost > smoothFrame && cost < g.cost*21/20 {
		g.settled, g.cost, g.sharper = g.level, cost, backOff{}
		return
	}
	g.level = g.settled
	g.sharper.fail(shortestWait)
}

func (g *governor) judgeCoarser(cost time.Duration) {
	// Each step has to earn its blur, unless it ends the slowness.
	steps := g.level - g.settled
	switch {
	case cost <= smoothFrame || cost < g.cost-g.cost*time.Duration(steps)/12:
		g.settled, g.cost, g.coarser = g.level, cost, backOff{}
		g.sharper.left = max(g.sharper.left, shortestWait)
	case steps < patience && g.level < len(scales)-1:
		g.level++
	default:
		g.level = g.settled
		g.coarser.fail(8 * shortestWait)
	}
}

func sum(frames []time.Duration) (total time.Duration) {
	for _, frame := range frames {
		total += frame
	}
	return total
}
