package widgets

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/width"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/look"
)

// Range is the values that a spinbox offers: Min, Min+Step and so on up to Max.
type Range struct{ Min, Max, Step int }

func (r Range) nearest(value float64) int {
	value = min(max(value, float64(r.Min)), float64(r.Max))
	steps := int(math.Round((value - float64(r.Min)) / float64(r.Step)))
	return r.Min + min(steps, (r.Max-r.Min)/r.Step)*r.Step
}

// Spinbox is a number that is set by typing, its arrows, Up and Down or the wheel.
// A player who reaches it by Up or Down can go on the same way, and sets it with
// Left and Right.
type Spinbox struct {
	widget.BaseWidget
	// OnChanged is told each new value. It may be nil.
	OnChanged func(int)

	limits Range
	value  int
	field  *spinField
}

// NewSpinbox makes a spinbox at the value in its range that is nearest to value.
func NewSpinbox(limits Range, value int) *Spinbox {
	s := &Spinbox{limits: limits}
	s.field = &spinField{box: s}
	s.field.init(s.field)
	s.field.Filter = func(text string) string { return fmt.Sprintf("%.40s", text) } // far past any range
	s.field.OnEdited = s.edited
	s.ExtendBaseWidget(s)
	s.SetValue(value)
	return s
}

// edited takes a number as soon as it is one on offer. Other text waits to be settled.
func (s *Spinbox) edited(text string) {
	if typed, err := strconv.Atoi(text); err == nil && strconv.Itoa(s.limits.nearest(float64(typed))) == text {
		s.SetValue(typed)
	}
}

// Value returns the number, first settling whatever has been typed.
func (s *Spinbox) Value() int {
	typed, err := strconv.ParseFloat(strings.TrimSpace(width.Narrow.String(s.field.Text)), 64)
	if isNumber := errors.Is(err, strconv.ErrRange) || err == nil && !math.IsNaN(typed) && !math.IsInf(typed, 0); !isNumber {
		typed = float64(s.value)
	}
	s.SetValue(s.limits.nearest(typed))
	return s.value
}

// SetValue shows the value in range that is nearest to value.
func (s *Spinbox) SetValue(value int) {
	value = s.limits.nearest(float64(value))
	if text := strconv.Itoa(value); text != s.field.Text {
		s.field.CursorColumn = len(text)
		s.field.SetText(text)
	}
	if value != s.value {
		s.value = value
		if s.OnChanged != nil {
			s.OnChanged(value)
		}
	}
}

// Field returns the part that takes the keyboard's focus.
func (s *Spinbox) Field() fyne.Focusable { return s.field }

// Children implements focus.Parent.
func (s *Spinbox) Children() []fyne.CanvasObject { return []fyne.CanvasObject{s.field} }

func (s *Spinbox) step(by int) {
	s.SetValue(s.Value() + by*s.limits.Step)
}

// CreateRenderer implements fyne.Widget.
func (s *Spinbox) CreateRenderer() fyne.WidgetRenderer {
	const arrowWidth = 4 * look.Unit
	up := newSpinArrow("Increase", theme.MenuDropUpIcon(), func() { s.step(1) })
	down := newSpinArrow("Decrease", theme.MenuDropDownIcon(), func() { s.step(-1) })
	wheel := newWheelCatcher(s.step)
	return &Renderer{
		Widget: s,
		Parts:  []fyne.CanvasObject{s.field, up, down, wheel},
		Least:  func() fyne.Size { return fyne.NewSize(8*look.Unit+arrowWidth, controlHeight) },
		Arrange: func(size fyne.Size) {
			left, half := size.Width-arrowWidth, size.Height/2
			Place(s.field, 0, 0, left-look.Unit/2, size.Height)
			Place(up, left, 0, arrowWidth, half-1)
			Place(down, left, half+1, arrowWidth, half-1)
			wheel.Resize(size)
		},
	}
}

type spinField struct {
	Entry
	box *Spinbox
	// passing is set from the focus's arrival by a direction until something is typed.
	passing bool
}

func (f *spinField) FocusGained() {
	f.passing = false
	f.Entry.FocusGained()
	f.SelectAll()
}

func (f *spinField) ReachedByDirection() { f.passing = true }

func (f *spinField) FocusLost() {
	f.Entry.FocusLost()
	f.box.Value()
}

func (f *spinField) Press(event input.Event) bool {
	x, y := event.Command.Step()
	by := -y
	if f.passing || event.Device.IsPad() {
		by = x
	}
	switch {
	case by != 0:
		f.box.step(by)
		f.SelectAll()
	case event.Command == input.Confirm && event.Device.IsPad():
		focus.Canvas().FocusNext()
		if next, ok := focus.Current().(focus.Passable); ok {
			next.ReachedByDirection()
		}
	default:
		if event.Proceeds() {
			f.box.Value()
		}
		return false
	}
	return true
}

func (f *spinField) TypedKey(event *fyne.KeyEvent) {
	if !f.passing || !input.MenuEvent(event).Command.IsDirection() {
		f.Entry.TypedKey(event)
	}
}

func (f *spinField) TypedRune(r rune) {
	f.passing = false
	f.Entry.TypedRune(r)
}
