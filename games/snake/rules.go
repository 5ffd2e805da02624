// Package snake is the rules of Snake.
package snake

import (
	"image"

	"gridcade/games"
	"gridcade/internal/phrase"
)

// The sizes of a cell and of the area, in pixels before scaling to the window.
const (
	Step    = 20
	MinSide = 200
	MaxSide = 500
)

// Options give the size of the area in pixels, a whole number of cells each way.
// At the gentle pace the snake never speeds up, and the walls wrap round.
type Options struct {
	Width  int        `json:"width"`
	Height int        `json:"height"`
	Pace   games.Pace `json:"pace,omitzero"`
}

// The actions, each a direction to turn to.
const (
	Up games.Action = iota
	Down
	Left
	Right
)

var directions = [...]image.Point{Up: {0, -1}, Down: {0, 1}, Left: {-1, 0}, Right: {1, 0}}

// Rules describe Snake for recording and playback.
var Rules = games.Rules[Options, *Game]{
	ID:       "snake",
	Actions:  []string{Up: "up", Down: "down", Left: "left", Right: "right"},
	Defaults: Options{Width: MaxSide, Height: MaxSide},
	New:      newGame,
}

func checkSide(name string, pixels int) error {
	if pixels < MinSide || pixels > MaxSide || pixels%Step != 0 {
		return phrase.Errorf("%s %d is out of range: it must be %d to %d, in steps of %d", name, pixels, MinSide, MaxSide, Step)
	}
	return nil
}

// points is 1000 × (Step / average side) / seconds. It is written as one division
// so that every processor rounds it alike.
func (o Options) points(seconds int) float64 {
	return 1000 * Step * 2 / float64((o.Width+o.Height)*max(seconds, 1))
}

// firstStepMS is how many milliseconds a step takes before the first banana.
func (o Options) firstStepMS() int {
	if o.Pace == games.Gentle {
		return gentleStepMS
	}
	return firstStepMS
}

// speedUpMS is how many milliseconds a banana takes off a step: average side / (4 × Step).
func (o Options) speedUpMS() int {
	if o.Pace == games.Gentle {
		return 0
	}
	return (o.Width + o.Height) / (2 * 4 * Step)
}
