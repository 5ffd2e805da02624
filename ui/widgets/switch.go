package widgets

import (
	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
)

// Switch turns something on or off, by a click or Space.
type Switch struct {
	Control
	on      bool
	changed func(bool)
}

// NewSwitch makes a switch that tells changed each time the player flips it.
func NewSwitch(on bool, changed func(bool)) *Switch {
	s := &Switch{on: on, changed: changed}
	s.ExtendBaseWidget(s)
	return s
}

// On reports whether the switch is on.
func (s *Switch) On() bool { return s.on }

// SetOn moves the switch without telling anyone.
func (s *Switch) SetOn(on bool) {
	s.on = on
	s.Refresh()
}

// Tapped implements fyne.Tappable.
func (s *Switch) Tapped(*fyne.PointEvent) {
	s.SetOn(!s.on)
	s.changed(s.on)
}

// Press implements input.Handler.
func (s *Switch) Press(event input.Event) bool {
	if flips(event) {
		s.Tapped(nil)
	}
	return flips(event)
}

// CreateRenderer implements fyne.Widget.
func (s *Switch) CreateRenderer() fyne.WidgetRenderer {
	const width, height, inset = 6 * look.Unit, 3 * look.Unit, look.Unit / 2
	const knobSize = height - 2*inset
	track, knob, ring := NewSurface(look.Line), NewSurface(look.Quiet), newFocusRing()
	state := NewText("", look.Body, look.Quiet)
	on, off := say.Text("On (a switch)"), say.Text("Off (a switch)")
	words := max(width-look.Unit, widthOf(on, look.Body), widthOf(off, look.Body))
	ring.CornerRadius = height/2 + ringGap
	return (&Renderer{
		Widget: s,
		Parts:  []fyne.CanvasObject{track, knob, state, ring.Rectangle},
		Least:  func() fyne.Size { return fyne.NewSize(width+look.Unit+words, controlHeight) },
		Arrange: func(size fyne.Size) {
			top, left := (size.Height-height)/2, float32(inset)
			if s.on {
				left = width - inset - knobSize
			}
			Place(track, 0, top, width, height)
			Place(knob, left, top+inset, knobSize, knobSize)
			Place(state, width+look.Unit, 0, words, size.Height)
			ring.surround(track.Position(), track.Size())
		},
		Update: func() {
			ring.update(s.focused)
			track.Color, knob.Color, state.Text = look.Line, look.Quiet, off
			if s.on {
				track.Color, knob.Color, state.Text = look.Accented, look.OnAccent, on
			}
		},
	}).Ready()
}
