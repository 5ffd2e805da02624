// Package stepper has the control for a value that is chosen from too many to show at once.
package stepper

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/input"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Stepper shows a value between two arrows. It only asks for a step: its owner,
// who may refuse, sets the Value.
type Stepper struct {
	widgets.Control
	Value *widgets.Text
	step  func(by int)
}

// New makes a stepper that calls step with 1 or -1.
func New(step func(by int)) *Stepper {
	s := &Stepper{Value: widgets.NewHeading("", look.Body-1).Centered().Shortened(), step: step}
	s.ExtendBaseWidget(s)
	return s
}

// Press implements input.Handler. Enter is left to the form's primary button.
func (s *Stepper) Press(event input.Event) bool {
	by, _ := event.Command.Step()
	if event.Command == input.Toggle || event.Command == input.Confirm && event.Device.IsPad() {
		by = 1
	}
	if by != 0 {
		s.step(by)
	}
	return by != 0
}

// AccessibilityLabel implements fyne.Accessible.
func (s *Stepper) AccessibilityLabel() string { return s.Value.Text }

// AccessibilityRole implements fyne.Accessible.
func (*Stepper) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// Tapped implements fyne.Tappable. The left third steps back.
func (s *Stepper) Tapped(event *fyne.PointEvent) {
	if event.Position.X < s.Size().Width/3 {
		s.step(-1)
	} else {
		s.step(1)
	}
}

// Scrolled implements fyne.Scrollable.
func (s *Stepper) Scrolled(event *fyne.ScrollEvent) {
	if by := cmp.Compare(event.Scrolled.DY, 0); by != 0 {
		s.step(by)
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Stepper) CreateRenderer() fyne.WidgetRenderer {
	face := widgets.NewSurface(look.Raised)
	face.Radius = look.Unit
	row := widgets.Beside(0, widget.NewIcon(theme.NavigateBackIcon()), s.Value, widget.NewIcon(theme.NavigateNextIcon()))
	all := container.NewStack(face, widgets.Pad(0.5, 0, row))
	return (&widgets.Renderer{
		Widget:  s,
		Parts:   []fyne.CanvasObject{all},
		Least:   func() fyne.Size { return fyne.NewSize(18*look.Unit, 4*look.Unit) },
		Arrange: all.Resize,
		Update: func() {
			if face.Outline = ""; s.Focused() {
				face.Outline = look.Ink
			}
			face.Refresh()
		},
	}).Ready()
}
