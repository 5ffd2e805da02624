package scene

import (
	"testing"
	"time"
)

// machine gives the time that a frame takes at a resolution.
type machine func(scale float64) time.Duration

// costing returns a machine with a fixed cost and one for a full picture, in ms.
func costing(fixed, perPicture float64) machine {
	return func(scale float64) time.Duration {
		return max(frameTime, time.Duration((fixed+perPicture*scale*scale)*float64(time.Millisecond)))
	}
}

// synced makes each frame wait for the display's next refresh.
func (m machine) synced() machine {
	return func(scale float64) time.Duration { return (m(scale) + frameTime - 1).Truncate(frameTime) }
}

// run returns the share of a stretch of time that was spent at each scale.
func (g *governor) run(m machine, length time.Duration) map[float64]float64 {
	shares := map[float64]float64{}
	for left := length; left > 0; {
		frame := m(g.scale())
		shares[g.scale()] += float64(frame) / float64(length)
		g.observe(frame)
		left -= frame
	}
	return shares
}

func TestGovernorSettlesOnTheSharpestSmoothPicture(t *testing.T) {
	for name, c := range map[string]struct {
		machine machine
		want    float64
	}{
		"fast enough":            {costing(4, 8), 1},
		"a little slow":          {costing(4, 16), 0.85},
		"HiDPI":                  {costing(4, 48), 0.5},
		"HiDPI in step":          {costing(4, 48).synced(), 0.5},
		"no gain until far down": {costing(6, 26).synced(), 0.6},
		"slow for other reasons": {costing(40, 3), 1},
		"a 30 Hz display":        {costing(33, 0), 1},
		"a huge map":             {costing(45, 8), 1},
	} {
		var g governor
		g.run(c.machine, time.Minute)
		if shares := g.run(c.machine, 2*time.Minute); shares[c.want] < 0.93 {
			t.Errorf("%s: time at each scale is %v, want nearly all at %v", name, shares, c.want)
		}
	}
}

func TestGovernorActsQuicklyAndRecovers(t *testing.T) {
	var g governor
	slow := costing(4, 48)
	if g.run(slow, 4*time.Second); g.scale() > 0.6 {
		t.Fatalf("after four slow seconds the scale is still %v", g.scale())
	}
	g.run(slow, 5*time.Minute)
	if g.run(costing(2, 4), longestWait+3*time.Second); g.scale() != 1 {
		t.Errorf("on a machine that is quick again the scale stays at %v", g.scale())
	}
}

func TestGovernorIgnoresStalls(t *testing.T) {
	frames := 0
	stalling := func(float64) time.Duration {
		if frames++; frames%40 == 0 {
			return 2 * time.Second
		}
		return frameTime
	}
	if shares := new(governor).run(stalling, time.Minute); len(shares) != 1 {
		t.Errorf("time at each scale is %v", shares)
	}
}

func TestGovernorTriesBlurOnlyWherePixelsMatter(t *testing.T) {
	for name, c := range map[string]struct {
		fixed, perPicture float64
		tries             bool
	}{
		"a window drawn in software": {20, 5, false},
		"a slow processor":           {8, 17, true},
	} {
		var g governor
		tried := false
		for range 1000 {
			frame := costing(c.fixed, c.perPicture)(g.scale())
			g.spent += frame - time.Duration(c.fixed)*time.Millisecond
			g.observe(frame)
			tried = tried || g.scale() < 1
		}
		if tried != c.tries {
			t.Errorf("%s: a lower resolution was tried: %v", name, tried)
		}
	}
}
