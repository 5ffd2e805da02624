package ui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Notify shows a message above the screen, for as long as it takes to read. It
// hides nothing, takes no keys and pauses nothing. Messages wait their turn.
func (s *Shell) Notify(message string) { s.banner.add(message) }

// Notice returns the message that is showing, if any.
func (s *Shell) Notice() string {
	return s.banner.label.Text
}

type banner struct {
	widget.BaseWidget
	label   *widget.Label
	waiting []string
	left    time.Duration
	resized func()
}

func newBanner() *banner {
	b := &banner{label: widgets.NewParagraph("")}
	b.Hidden = true
	b.ExtendBaseWidget(b)
	return b
}

func (b *banner) add(message string) {
	if message == b.label.Text || slices.Contains(b.waiting, message) {
		return
	}
	b.waiting = append(b.waiting, message)
	if !b.Visible() {
		b.next()
	}
}

func (b *banner) next() {
	const glance, perLetter = 2 * time.Second, 80 * time.Millisecond
	var message string
	if len(b.waiting) > 0 {
		message, b.waiting = b.waiting[0], b.waiting[1:]
	}
	b.left = glance + time.Duration(len(message))*perLetter
	b.label.SetText(message)
	widgets.SetVisible(b, message != "")
	b.resized()
}

func (b *banner) age(elapsed time.Duration) {
	if !b.Visible() {
		return
	}
	if b.left -= elapsed; b.left <= 0 {
		b.next()
	}
}

func (b *banner) Tapped(*fyne.PointEvent) { b.next() }

func (b *banner) CreateRenderer() fyne.WidgetRenderer {
	surface := widgets.NewSurface(look.Raised)
	surface.Radius = 0
	row := widgets.Beside(0, widget.NewIcon(theme.InfoIcon()), b.label, widget.NewIcon(theme.CancelIcon()))
	return widget.NewSimpleRenderer(container.NewStack(surface, widgets.Pad(2, 0, row)))
}
