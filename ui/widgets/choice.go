package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/internal/input"
	"gridcade/ui/look"
)

// Option is one of the things that a Choice offers.
type Option[T comparable] struct {
	Label string
	Value T
}

// Choice is a row of options of which one is chosen, by a click or Left and Right.
type Choice[T comparable] struct {
	Control
	options []Option[T]
	chosen  int
	changed func(T)
	labels  []*Text
	row     *fyne.Container // has a cell for each label
}

// NewChoice makes a choice at value, or at its first option if value is not offered.
func NewChoice[T comparable](options []Option[T], value T, changed func(T)) *Choice[T] {
	chosen := slices.IndexFunc(options, func(o Option[T]) bool { return o.Value == value })
	c := &Choice[T]{options: options, chosen: max(0, chosen), changed: changed, row: Even(0)}
	for _, option := range options {
		label := NewHeading(option.Label, look.Body-1).Centered()
		c.labels = append(c.labels, label)
		c.row.Objects = append(c.row.Objects, container.New(marginLayout{1.5 * look.Unit}, label))
	}
	c.ExtendBaseWidget(c)
	return c
}

// Value returns the chosen option's value.
func (c *Choice[T]) Value() T { return c.options[c.chosen].Value }

// Step chooses a neighbouring option, going round at the ends.
func (c *Choice[T]) Step(by int) {
	c.choose((c.chosen + by + len(c.options)) % len(c.options))
}

func (c *Choice[T]) choose(index int) {
	if index != c.chosen {
		c.chosen = index
		c.Refresh()
		c.changed(c.Value())
	}
}

// Tapped implements fyne.Tappable.
func (c *Choice[T]) Tapped(event *fyne.PointEvent) {
	index := len(c.options) - 1
	for index > 0 && c.row.Objects[index].Position().X > event.Position.X {
		index--
	}
	c.choose(index)
}

// Slack implements Squeezable.
func (c *Choice[T]) Slack() float32 { return Slack(c.row) }

// Press implements input.Handler.
func (c *Choice[T]) Press(event input.Event) bool {
	switch {
	case event.Command == input.Left:
		c.Step(-1)
	case event.Command == input.Right, flips(event):
		c.Step(1)
	default:
		return false
	}
	return true
}

// CreateRenderer implements fyne.Widget.
func (c *Choice[T]) CreateRenderer() fyne.WidgetRenderer {
	const inset = look.Unit / 2
	track, thumb, ring := NewSurface(look.Raised), NewSurface(look.Ground), newFocusRing()
	track.Radius, thumb.Radius = look.Unit, look.Unit-2
	thumb.Outline = look.Accented
	labels, row := c.labels, c.row
	return (&Renderer{
		Widget: c,
		Parts:  []fyne.CanvasObject{track, thumb, row, ring.Rectangle},
		Least:  func() fyne.Size { return fyne.NewSize(row.MinSize().Width, controlHeight) },
		Arrange: func(size fyne.Size) {
			track.Resize(size)
			row.Resize(size)
			cell := row.Objects[c.chosen]
			Place(thumb, cell.Position().X+inset, inset, cell.Size().Width-2*inset, size.Height-2*inset)
			ring.surround(fyne.Position{}, size)
		},
		Update: func() {
			ring.update(c.focused)
			for _, label := range labels {
				label.Color = look.Quiet
			}
			labels[c.chosen].Color = look.Accented
		},
	}).Ready()
}
