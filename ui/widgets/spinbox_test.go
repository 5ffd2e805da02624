package widgets

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"gridcade/ui/look"
)

func show(t *testing.T, object fyne.CanvasObject) fyne.Window {
	t.Helper()
	window := test.NewTempWindow(t, object)
	window.SetPadded(false)
	return window
}

func TestMain(m *testing.M) {
	test.NewApp().Settings().SetTheme(look.NewTheme())
	m.Run()
}

func TestTypedTextIsSettledWhenTheSpinboxIsLeft(t *testing.T) {
	for typed, want := range map[string]string{
		" 340 ": "340", "349": "340", "350": "360", "340.0": "340", "+260": "260", "0260": "260", "２６０": "260",
		"9000": "500", "-5": "200", strings.Repeat("9", 400): "500",
		"": "300", "wide": "300", "NaN": "300", "inf": "300", "3 4": "300",
	} {
		box := NewSpinbox(Range{200, 500, 20}, 300)
		c := show(t, box).Canvas()
		c.Focus(box.Field())
		box.field.SetText(typed)
		if c.Unfocus(); box.field.Text != want {
			t.Errorf("%.20q became %s, want %s", typed, box.field.Text, want)
		}
	}
}

func TestASpinboxTellsOfAGoodNumberAsItIsTyped(t *testing.T) {
	box := NewSpinbox(Range{200, 500, 20}, 300)
	var told []int
	box.OnChanged = func(value int) { told = append(told, value) }
	show(t, box).Canvas().Focus(box.Field())
	if test.Type(box.field, "2405"); !slices.Equal(told, []int{240}) || box.field.Text != "2405" {
		t.Errorf("it told of %v, and holds %s", told, box.field.Text)
	}
}

func TestALongPasteIsCutBeforeItIsLaidOut(t *testing.T) {
	paste := &fyne.ShortcutPaste{Clipboard: pasted(strings.Repeat("9", 60_000))}
	field, box := NewEntry(""), NewSpinbox(Range{200, 500, 20}, 300)
	field.TypedShortcut(paste)
	box.field.TypedShortcut(paste)
	if len(field.Text) != 4096 || len(box.field.Text) != 40 || box.Value() != 500 {
		t.Errorf("a field took %d digits, and a spinbox became %d", len(field.Text), box.Value())
	}
}

func TestKeysAndTheWheelStepASpinbox(t *testing.T) {
	box := NewSpinbox(Range{200, 500, 20}, 480)
	var told []int
	box.OnChanged = func(value int) { told = append(told, value) }
	c := show(t, box).Canvas()

	c.Focus(box.Field())
	for _, name := range []fyne.KeyName{fyne.KeyUp, fyne.KeyUp, fyne.KeyDown} {
		box.field.KeyDown(&fyne.KeyEvent{Name: name})
	}
	test.Scroll(c, fyne.NewPos(20, 20), 0, -10)
	if !slices.Equal(told, []int{500, 480, 460}) {
		t.Errorf("the values were %v", told)
	}
}

func TestAHeldArrowRepeatsAfterADelay(t *testing.T) {
	steps := 0
	arrow := newSpinArrow("Increase", nil, func() { steps++ })
	arrow.repeater.Tick = func(float32) {}
	arrow.MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonPrimary})
	pressed := arrow.nextStep.Add(-holdDelay)
	for _, c := range []struct {
		after time.Duration
		want  int
	}{{390 * time.Millisecond, 1}, {410 * time.Millisecond, 2}, {450 * time.Millisecond, 2}, {480 * time.Millisecond, 3}} {
		if arrow.repeat(pressed.Add(c.after)); steps != c.want {
			t.Errorf("%d steps after %v, want %d", steps, c.after, c.want)
		}
	}
}
