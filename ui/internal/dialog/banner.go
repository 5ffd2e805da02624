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
	queue   []func() string // the first is showing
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

func (b *Banner) add(words func() string) {
	if slices.ContainsFunc(b.queue, func(queued func() string) bool { return queued() == words() }) {
		return
	}
	if b.queue = append(b.queue, words); len(b.queue) == 1 {
		b.Reword()
	}
}

func (b *Banner) next() {
	b.queue = b.queue[min(1, len(b.queue)):]
	b.Reword()
}

// Reword shows the message in the language in use, with time to read it afresh.
func (b *Banner) Reword() {
	const glance, perByte = 2 * time.Second, 80 * time.Millisecond
	var message string
	if len(b.queue) > 0 {
		message = b.queue[0]()
	}
	b.reading = b.clock.Tween(glance + time.Duration(len(message))*perByte)
	b.label.SetText(message)
	widgets.SetVisible(b, len(b.queue) > 0)
	b.resized()
}

func (b *Banner) expire() {
	if b.Visible() && !b.reading.Running() {
		b.next()
	}
}

// AccessibilityLabel implements fyne.Accessible.
func (b *Banner) AccessibilityLabel() string { return b.Message() }

// AccessibilityRole implements fyne.Accessible.
func (*Banner) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// Tapped implements fyne.Tappable.
func (b *Banner) Tapped(*fyne.PointEvent) { b.next() }

// CreateRenderer implements fyne.Widget.
func (b *Banner) CreateRenderer() fyne.WidgetRenderer {
	surface := widgets.NewSurface(look.Raised)
	surface.Radius = 0
	row := widgets.Beside(0, widget.NewIcon(theme.InfoIcon()), b.label, widget.NewIcon(theme.CancelIcon()))
	return widget.NewSimpleRenderer(container.NewStack(surface, widgets.Pad(2, 0, row)))
}
