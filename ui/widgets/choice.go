package widgets

import (
	"slices"

	"fyne.io/fyne/v2"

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
}

// NewChoice makes a choice at value, or at its first option if value is not offered.
func NewChoice[T comparable](options []Option[T], value T, changed func(T)) *Choice[T] {
	chosen := slices.IndexFunc(options, func(o Option[T]) bool { return o.Value == value })
	c := &Choice[T]{options: options, chosen: max(0, chosen), changed: changed}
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
	index := int(event.Position.X / c.Size().Width * float32(len(c.options)))
	c.choose(min(max(index, 0), len(c.options)-1))
}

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
	labels, row := make([]*Text, len(c.options)), Even(0)
	for i, option := range c.options {
		labels[i] = NewHeading(option.Label, look.Body-1).Centered()
		row.Objects = append(row.Objects, Pad(1.5, 0, labels[i]))
	}
	return (&Renderer{
		Widget: c,
		Parts:  []fyne.CanvasObject{track, thumb, row, ring.Rectangle},
		Least:  func() fyne.Size { return fyne.NewSize(row.MinSize().Width, controlHeight) },
		Arrange: func(size fyne.Size) {
			width := size.Width / float32(len(labels))
			track.Resize(size)
			row.Resize(size)
			Place(thumb, float32(c.chosen)*width+inset, inset, width-2*inset, size.Height-2*inset)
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
