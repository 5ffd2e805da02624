package arena

import (
	"cmp"

	"gridcade/internal/phrase"
)

// The limits of Timing, and the length of a round that names none.
const (
	MinStep        = 4
	MaxStep        = 20
	MinSeconds     = 30
	MaxSeconds     = 600
	DefaultSeconds = 180
)

// Timing is the options that every surface has.
type Timing struct {
	Step    int `json:"step"` // in ticks
	Seconds int `json:"seconds"`
}

// Check implements match.Options.
func (t Timing) Check() error {
	return cmp.Or(CheckRange("step", t.Step, MinStep, MaxStep), CheckRange("seconds", t.Seconds, MinSeconds, MaxSeconds))
}

// CheckRange names an option whose value is not from low to high.
func CheckRange(option string, value, low, high int) error {
	if value < low || value > high {
		return phrase.Errorf("%s %d is out of range: it must be %d to %d", option, value, low, high)
	}
	return nil
}

// SeatOptions are the options of one seat. There are none.
type SeatOptions struct{}

// Check implements match.Options.
func (SeatOptions) Check() error { return nil }
