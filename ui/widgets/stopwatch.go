package widgets

import "time"

// Stopwatch is a figure that shows time played as MM:SS. It has no clock of its
// own: it shows the game's, and so stops whenever the game does.
type Stopwatch struct {
	Figure
	shown time.Duration
}

// NewStopwatch makes a stopwatch at 00:00.
func NewStopwatch(label string) *Stopwatch {
	s := &Stopwatch{}
	s.init(s, label, Clock(0))
	return s
}

// Set shows a time. It costs nothing until the second changes.
func (s *Stopwatch) Set(elapsed time.Duration) {
	if elapsed = elapsed.Truncate(time.Second); elapsed != s.shown {
		s.shown = elapsed
		s.SetText(Clock(elapsed))
	}
}
