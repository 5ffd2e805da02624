package focus

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Parent is a widget with controls inside it. Fyne does not tell what a widget
// is made of, so without this the directions would pass them by.
type Parent interface{ Children() []fyne.CanvasObject }

// Trap holds content that, while it is visible, the directions cannot leave.
func Trap(content fyne.CanvasObject) *fyne.Container {
	return container.New(trapLayout{layout.NewStackLayout()}, content)
}

type trapLayout struct{ stack fyne.Layout }

func (l trapLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return l.stack.MinSize(objects) }

func (l trapLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.stack.Layout(objects, size)
}

// place is what an object inherits from those that hold it.
type place struct {
	origin          fyne.Position
	hidden, trapped bool
	scroll          *container.Scroll
	scrollTop       float32
}

// stop is a control that the focus can rest on, and where it is.
type stop struct {
	place
	control      fyne.Focusable
	across, down span
}

type span struct{ from, to float32 }

func walk(object fyne.CanvasObject, p place, found func(stop)) {
	p.origin, p.hidden = p.origin.Add(object.Position()), p.hidden || !object.Visible()
	var children []fyne.CanvasObject
	switch o := object.(type) {
	case *fyne.Container:
		_, trap := o.Layout.(trapLayout)
		children, p.trapped = o.Objects, p.trapped || trap
	case *container.Scroll:
		children, p.scroll, p.scrollTop = []fyne.CanvasObject{o.Content}, o, p.origin.Y
	case Parent:
		children = o.Children()
	case fyne.Focusable:
		end := p.origin.Add(object.Size())
		found(stop{p, o, span{p.origin.X, end.X}, span{p.origin.Y, end.Y}})
	}
	for _, child := range children {
		walk(child, p, found)
	}
}

// stopsIn returns the usable controls in the order of reading.
func stopsIn(root fyne.CanvasObject) []stop {
	var stops []stop
	walk(root, place{}, func(s stop) {
		if s.usable() {
			stops = append(stops, s)
		}
	})
	if slices.ContainsFunc(stops, func(s stop) bool { return s.trapped }) {
		return slices.DeleteFunc(stops, func(s stop) bool { return !s.trapped })
	}
	return stops
}

func (s stop) usable() bool {
	control, canDisable := s.control.(fyne.Disableable)
	return !s.hidden && (!canDisable || !control.Disabled())
}

// Reveal scrolls to the control of root that has the focus. Fyne does not, when
// Tab moves it.
func Reveal(root fyne.CanvasObject) {
	walk(root, place{}, func(s stop) {
		if s.control == Current() {
			s.reveal()
		}
	})
}

// reveal scrolls just far enough to show the stop, with its focus ring.
func (s stop) reveal() {
	const margin = 8
	if s.scroll == nil {
		return
	}
	above := s.down.from - margin - s.scrollTop
	below := s.down.to + margin - (s.scrollTop + s.scroll.Size().Height)
	s.scroll.ScrollToOffset(s.scroll.Offset.AddXY(0, min(above, 0)+max(below, 0)))
}
