package arenaview

import (
	"slices"
	"time"

	"gridcade/internal/arena"
	"gridcade/internal/match"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/widgets"
)

// Speeds is the steps that a lobby offers, in ticks.
type Speeds struct{ Slow, Normal, Fast int }

var roundSeconds = []int{arena.MinSeconds, 60, 120, arena.DefaultSeconds, 300, arena.MaxSeconds}

// Options returns the lobby's Speed and Time. timing finds them in a game's options.
func Options[O match.Options](defaults O, speeds Speeds, timing func(*O) *arena.Timing) []screen.Option {
	steps := []int{speeds.Slow, speeds.Normal, speeds.Fast}
	return []screen.Option{
		screen.NewOption("Speed", defaults,
			func(o O) string { return speeds.name(timing(&o).Step) },
			func(o *O, by int) { timing(o).Step = Next(steps, timing(o).Step, by) }),
		screen.NewOption("Time (that a round may last)", defaults,
			func(o O) string { return widgets.Clock(time.Duration(timing(&o).Seconds) * time.Second) },
			func(o *O, by int) { timing(o).Seconds = Next(roundSeconds, timing(o).Seconds, by) }),
	}
}

func (s Speeds) name(step int) string {
	switch step {
	case s.Slow:
		return say.Text("Slow")
	case s.Normal:
		return say.Text("Normal (speed)")
	case s.Fast:
		return say.Text("Fast")
	}
	return say.Count("%d ticks a step", step) // a server may be given any
}

// Next returns the value after the present one, or for -1 the one before, going
// round at the ends. From a value that is not offered it goes to the first.
func Next[T comparable](offered []T, present T, by int) T {
	i := slices.Index(offered, present)
	if i < 0 {
		return offered[0]
	}
	return offered[(i+by+len(offered))%len(offered)]
}
