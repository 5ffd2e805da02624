// Package overlay holds what every game shows over or beside its board: the
// countdown, the pause menu, the result and the name entry. Each takes the
// game's accent from the theme, and the game's screen says where it goes.
package overlay

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/look"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

const usualLength, beats = 1800 * time.Millisecond, 3

var (
	beatSound = sound.Effect{{Voice: sound.Triangle, Pitch: 69, Length: 110 * time.Millisecond, Gain: 0.6}}
	goSound   = sound.Effect{{Voice: sound.Triangle, Pitch: 81, Length: 260 * time.Millisecond, Gain: 0.7}}
)

// Countdown counts a game in, with a beep for each number. It keeps its own time
// after Start, or shows the numbers of a host through Show.
type Countdown struct {
	// Card is the object to show. It is hidden unless the count is running.
	Card *fyne.Container

	speaker      *sound.Speaker
	digit        *widgets.Text
	length, left time.Duration
	count        int
}

// NewCountdown makes a countdown with a few words, or any other object, below its number.
func NewCountdown(speaker *sound.Speaker, below fyne.CanvasObject) *Countdown {
	c := &Countdown{speaker: speaker, digit: widgets.NewHeading("", 1.5*look.Title).Centered()}
	c.digit.Color = look.Accented
	c.Card = widgets.NewCard(look.Accented, widgets.Pad(3, 1.5, widgets.Column(0, c.digit, below)))
	c.Card.Hide()
	return c
}

// Start begins a count from three, which Advance then runs.
func (c *Countdown) Start() { c.StartFor(usualLength) }

// StartFor is Start for a count that takes so long.
func (c *Countdown) StartFor(length time.Duration) { c.length, c.left = length, length }

// Running reports whether a count that Start began has still to end.
func (c *Countdown) Running() bool { return c.left > 0 }

// Advance is called in every frame. While held, the count waits out of sight.
func (c *Countdown) Advance(elapsed time.Duration, held bool) {
	switch {
	case !c.Running():
	case held:
		widgets.SetVisible(c.Card, false)
	default:
		c.left = max(c.left-elapsed, 0)
		c.Show(int((beats*c.left + c.length - 1) / c.length))
	}
}

// Show displays a number. At 0 the card goes, with the sound of the start.
func (c *Countdown) Show(count int) {
	widgets.SetVisible(c.Card, count > 0)
	if count == c.count {
		return
	}
	if c.count = count; count == 0 {
		c.speaker.Play(goSound)
		return
	}
	c.digit.SetText(strconv.Itoa(count))
	c.speaker.Play(beatSound)
}
