package overflow

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/look"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

const (
	beat          = 600 * time.Millisecond
	countdownTime = 3 * beat
)

// countdown gives the camera time to find the snake.
type countdown struct {
	speaker *sound.Speaker
	card    *fyne.Container
	digit   *widgets.Text
	left    time.Duration
	beats   int // as last shown
}

func newCountdown(speaker *sound.Speaker, wanted bool) *countdown {
	c := &countdown{speaker: speaker, digit: widgets.NewHeading("", look.Title).Centered()}
	c.digit.Color = look.Accented
	c.card = newChip(widgets.NewHeading("Get ready", look.Large), widgets.AtLeast(4*look.Unit, 0, c.digit))
	c.card.Hide()
	if wanted {
		c.left = countdownTime
	}
	return c
}

func (c *countdown) isRunning() bool { return c.left > 0 }

// advance counts down if it may, and otherwise waits out of sight.
func (c *countdown) advance(elapsed time.Duration, may bool) {
	if may && c.isRunning() {
		c.left = max(c.left-elapsed, 0)
		c.announce(int((c.left + beat - 1) / beat))
	}
	widgets.SetVisible(c.card, may && c.isRunning())
}

func (c *countdown) announce(beats int) {
	if beats == c.beats {
		return
	}
	c.beats = beats
	c.digit.SetText(strconv.Itoa(beats))
	if beats > 0 {
		c.speaker.Play(beatSound)
	} else {
		c.speaker.Play(goSound)
	}
}
