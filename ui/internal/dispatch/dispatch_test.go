package dispatch_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/tally"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

// form is a name, a number and a button, in a column.
type form struct {
	screen.Base
	name   *widgets.Entry
	number *widgets.Spinbox
	press  func(input.Event) bool
}

func showForm(t *testing.T) (*uitest.Arcade, *form) {
	a := uitest.New(t, tally.Game())
	f := &form{
		name: widgets.NewNameEntry(""), number: widgets.NewSpinbox(widgets.Range{Max: 99, Step: 1}, 5),
		press: func(input.Event) bool { return false },
	}
	a.Services().Navigator.Show(f)
	return a, f
}

func (f *form) Press(event input.Event) bool { return f.press(event) }

func (f *form) Content() fyne.CanvasObject {
	return widgets.Column(1, f.name, f.number, widgets.NewPrimaryButton("Go", nil, func() {}))
}

func TestArrowsPassThroughASpinboxAndSetItSideways(t *testing.T) {
	a, f := showForm(t)
	if a.Press(fyne.KeyDown); a.Focused() != a.Button("Go") {
		t.Fatalf("the first arrow went to %T, not the primary button", a.Focused())
	}
	if a.Press(fyne.KeyUp, fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft, fyne.KeyUp); a.Focused() != f.name || f.number.Value() != 6 {
		t.Errorf("the focus is on %T, and the number is %d", a.Focused(), f.number.Value())
	}
	if a.Press(fyne.KeyTab, fyne.KeyUp, fyne.KeyUp); f.number.Value() != 8 {
		t.Errorf("reached by Tab, Up twice made it %d", f.number.Value())
	}
}

func TestAPadTypesOnTheOnScreenKeyboard(t *testing.T) {
	a, f := showForm(t)
	pad := a.Plug(0)
	pad.Press(gamepad.Up, gamepad.Up, gamepad.Up, gamepad.South)
	pad.Press(gamepad.Right, gamepad.South, gamepad.RightShoulder, gamepad.Down, gamepad.South, gamepad.South, gamepad.West)
	pad.Press(gamepad.RightShoulder, gamepad.South, gamepad.Start)
	if f.name.Text != "Blë" || a.Focused() != f.name {
		t.Errorf("typed %q, and the focus is on %T", f.name.Text, a.Focused())
	}
}

func TestTheKeyThatOpensADialogIsNotTypedIntoIt(t *testing.T) {
	a, f := showForm(t)
	field := widgets.NewEntry("")
	f.press = func(input.Event) bool {
		a.Services().Dialogs.Show(dialog.Dialog{Content: field})
		focus.Set(field)
		return true
	}
	a.Down(fyne.KeyO)
	field.TypedRune('o') // the system's repeat
	a.Up(fyne.KeyO)
	if a.Press(fyne.KeyK); field.Text != "k" {
		t.Errorf("the field holds %q", field.Text)
	}
}

func TestTheLockKeepsKeysOutOfAField(t *testing.T) {
	a, f := showForm(t)
	a.Services().Input.Lock()
	focus.Set(f.name)
	a.Press(fyne.KeyA)
	a.Pass(input.LockTime)
	if a.Press(fyne.KeyB); f.name.Text != "b" {
		t.Errorf("the field holds %q", f.name.Text)
	}
}

func TestAShortcutEndsTheLock(t *testing.T) {
	a := uitest.New(t, tally.Game())
	a.Open(tally.Game().ID)
	a.Services().Input.Lock()
	a.Chord(fyne.KeyL)
	a.Press(fyne.KeyJ)
	a.Expect("Session ID")
}

func TestATypedNumberIsKeptHoweverItsDialogCloses(t *testing.T) {
	for name, closeDialog := range map[string]func(*uitest.Arcade){
		"Esc":        func(a *uitest.Arcade) { a.Press(fyne.KeyEscape) },
		"Enter":      func(a *uitest.Arcade) { a.Press(fyne.KeyReturn) },
		"East":       func(a *uitest.Arcade) { a.Plug(0).Press(gamepad.East) },
		"a shortcut": func(a *uitest.Arcade) { a.Chord(fyne.KeyT) },
		"quitting":   (*uitest.Arcade).Close,
	} {
		a, kept := uitest.New(t, tally.Game()), 0
		box := widgets.NewSpinbox(widgets.Range{Max: 99, Step: 1}, 0)
		box.OnChanged = func(value int) { kept = value }
		a.Services().Dialogs.Show(dialog.Dialog{Content: box})
		focus.Set(box.Field())
		a.Type("42")
		if closeDialog(a); kept != 42 || a.Services().Dialogs.IsOpen() {
			t.Errorf("after %s the number is %d", name, kept)
		}
	}
}

func TestNoControlTakesAKeyFromARunningGame(t *testing.T) {
	a := uitest.New(t, tally.Game())
	a.Press(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyTab, fyne.KeyReturn, fyne.KeyTab, fyne.KeyUp, fyne.KeyTab)
	a.Pass(time.Second)
	if a.Expect("POINTS1"); a.Focused() != nil {
		t.Errorf("the focus is on %T", a.Focused())
	}
}
