package overflow

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// cardWidth leaves the figures clear in the smallest window.
const cardWidth = 58 * look.Unit

// The picture fills a screen, and all else floats over it. An edge says where,
// from 0 at the left or top to 1 at the right or bottom.
const (
	start  = 0
	middle = 0.5
	end    = 1
)

// floating keeps an object at its least size, at a place within a margin.
func floating(across, down float32, object fyne.CanvasObject) *fyne.Container {
	return widgets.Pad(2, 2, container.New(floatingLayout{layout.NewStackLayout(), across, down}, object))
}

type floatingLayout struct {
	stack        fyne.Layout
	across, down float32
}

func (l floatingLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return l.stack.MinSize(objects)
}

func (l floatingLayout) Layout(objects []fyne.CanvasObject, space fyne.Size) {
	size := objects[0].MinSize()
	widgets.Place(objects[0], (space.Width-size.Width)*l.across, (space.Height-size.Height)*l.down, size.Width, size.Height)
}

// newCard sets content on a panel with an edge, which a white wall behind it needs.
func newCard(content fyne.CanvasObject) *fyne.Container {
	surface := widgets.NewSurface(look.Panel)
	surface.Outline = look.Line
	return container.NewStack(surface, content)
}

// newChip sets a line of content on a low card.
func newChip(content ...fyne.CanvasObject) *fyne.Container {
	return newCard(widgets.Pad(2, 1, widgets.Row(1, content...)))
}

// newPage puts the keys under a picture and what floats over it.
func newPage(keyBar fyne.CanvasObject, layers ...fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Sandwich(0, nil, container.NewStack(layers...), widgets.Pad(0, 1, keyBar))
}

func newBackButton(label string, back func()) fyne.CanvasObject {
	return floating(start, start, widgets.NewButton(label, theme.NavigateBackIcon(), back))
}

func newHelpButton(shell *ui.Shell) fyne.CanvasObject {
	return widgets.NewButton("", theme.HelpIcon(), shell.ShowHelp)
}

// loadingCard shows a job's progress, once it has lasted long enough to notice.
type loadingCard struct {
	*fyne.Container
	bar    *widget.ProgressBar
	waited time.Duration
}

func newLoadingCard() *loadingCard {
	c := &loadingCard{bar: widget.NewProgressBar()}
	c.bar.TextFormatter = func() string { return "" } // No one colour of text reads on both parts of the bar.
	c.Container = widgets.NewPanel(widgets.AtLeast(32*look.Unit, 0,
		widgets.Column(1, widgets.NewHeading("Loading the map", look.Body).Centered(), c.bar)))
	c.Hide()
	return c
}

// track is called in each frame with the job in hand, or nil.
func (c *loadingCard) track(j *job, elapsed time.Duration) {
	const noticeable = 250 * time.Millisecond
	if c.waited += elapsed; j == nil {
		c.waited = 0
	} else if share := j.share(); share != c.bar.Value {
		c.bar.SetValue(share)
	}
	widgets.SetVisible(c.Container, c.waited > noticeable)
}
