package overflow

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/overflow/internal/loader"
	"gridcade/ui/widgets"
)

// loadingCard shows a job's progress, once it has lasted long enough to notice.
type loadingCard struct {
	*fyne.Container
	bar   *widget.ProgressBar
	clock *motion.Clock
	delay motion.Tween
}

func newLoadingCard(clock *motion.Clock) *loadingCard {
	c := &loadingCard{bar: widget.NewProgressBar(), clock: clock}
	c.bar.TextFormatter = func() string { return "" } // No one colour of text reads on both parts of the bar.
	c.Container = widgets.NewPanel(widgets.AtLeast(32*look.Unit, 0,
		widgets.Column(1, widgets.NewHeading(say.Text("Loading the map"), look.Body).Centered(), c.bar)))
	c.track(nil)
	return c
}

// track is called in each frame with the job in hand, or nil.
func (c *loadingCard) track(j *loader.Job) {
	if j == nil {
		c.delay = c.clock.Tween(250 * time.Millisecond)
	} else if share := j.Progress(); share != c.bar.Value {
		c.bar.SetValue(share)
	}
	widgets.SetVisible(c.Container, !c.delay.Running())
}
