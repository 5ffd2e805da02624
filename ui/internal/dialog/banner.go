package dialog

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/motion"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Banner is a strip that shows one message at a time, and hides when there is none.
type Banner struct {
	widget.BaseWidget
	clock   *motion.Clock
	resized func()
	label   *widget.Label
	waiting []string
	reading motion.Tween
}

// NewBanner makes a banner that calls resized when it needs another height.
func NewBanner(clock *motion.Clock, resized func()) *Banner {
	b := &Banner{clock: clock, resized: resized, label: widgets.NewParagraph("")}
	b.Hidden = true
	b.ExtendBaseWidget(b)
	return b
}

// Message returns the message that is showing, if any.
func (b *Banner) Message() string { return b.label.Text }

func (b *Banner) add(message string) {
	if message == b.label.Text || slices.Contains(b.waiting, message) {
		return
	}
	b.waiting = append(b.waiting, message)
	if !b.Visible() {
		b.next()
	}
}

func (b *Banner) next() {
	const glance, perLetter = 2 * time.Second, 80 * time.Millisecond
	var message string
	if len(b.waiting) > 0 {
		message, b.waiting = b.waiting[0], b.waiting[1:]
	}
	b.reading = b.clock.Tween(glance + time.Duration(len(message))*perLetter)
	b.label.SetText(message)
	widgets.SetVisible(b, message != "")
	b.resized()
}

func (b *Banner) expire() {
	if b.Visible() && !b.reading.Running() {
		b.next()
	}
}

// Tapped implements fyne.Tappable.
func (b *Banner) Tapped(*fyne.PointEvent) { b.next() }

// CreateRenderer implements fyne.Widget.
func (b *Banner) CreateRenderer() fyne.WidgetRenderer {
	surface := widgets.NewSurface(look.Raised)
	surface.Radius = 0
	row := widgets.Beside(0, widget.NewIcon(theme.InfoIcon()), b.label, widget.NewIcon(theme.CancelIcon()))
	return widget.NewSimpleRenderer(container.NewStack(surface, widgets.Pad(2, 0, row)))
}
