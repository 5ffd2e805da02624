package widgets

import (
	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input"
	"gridcade/ui/look"
)

// Slider sets a share from 0 to 1, by the mouse or by Left and Right.
type Slider struct {
	Control
	value, keyStep float64
	moved          func(float64)
}

const sliderKnob = 2 * look.Unit

// NewSlider makes a slider that tells moved each time the player moves it.
func NewSlider(value, keyStep float64, moved func(float64)) *Slider {
	s := &Slider{value: value, keyStep: keyStep, moved: moved}
	s.ExtendBaseWidget(s)
	return s
}

// SetValue moves the slider without telling anyone. It costs nothing until the
// knob would move by a pixel.
func (s *Slider) SetValue(value float64) {
	before := s.knobLeft()
	s.value = min(max(value, 0), 1)
	if int(s.knobLeft()) != int(before) {
		s.Refresh()
	}
}

func (s *Slider) knobLeft() float32 {
	return float32(s.value) * (s.Size().Width - sliderKnob)
}

func (s *Slider) move(value float64) {
	s.SetValue(value)
	s.moved(s.value)
}

// Tapped implements fyne.Tappable.
func (s *Slider) Tapped(event *fyne.PointEvent) {
	s.move(float64((event.Position.X - sliderKnob/2) / (s.Size().Width - sliderKnob)))
}

// Dragged implements fyne.Draggable.
func (s *Slider) Dragged(event *fyne.DragEvent) { s.Tapped(&event.PointEvent) }

// DragEnd implements fyne.Draggable.
func (*Slider) DragEnd() {}

// Press implements input.Handler.
func (s *Slider) Press(event input.Event) bool {
	by, _ := event.Command.Step()
	if by != 0 {
		s.move(s.value + float64(by)*s.keyStep)
	}
	return by != 0 || flips(event) // South on a slider must not close its dialog
}

// CreateRenderer implements fyne.Widget.
func (s *Slider) CreateRenderer() fyne.WidgetRenderer {
	const thickness = 6
	track, filled, knob := NewSurface(look.Line), NewSurface(look.Accented), NewSurface(look.Accented)
	ring := newFocusRing()
	return (&Renderer{
		Widget: s,
		Parts:  []fyne.CanvasObject{track, filled, knob, ring.Rectangle},
		Least:  func() fyne.Size { return fyne.NewSize(12*look.Unit, controlHeight) },
		Arrange: func(size fyne.Size) {
			top := (size.Height - thickness) / 2
			Place(track, 0, top, size.Width, thickness)
			Place(filled, 0, top, s.knobLeft()+sliderKnob/2, thickness)
			Place(knob, s.knobLeft(), (size.Height-sliderKnob)/2, sliderKnob, sliderKnob)
			ring.surround(knob.Position(), knob.Size())
		},
		Update: func() { ring.update(s.focused) },
	}).Ready()
}
