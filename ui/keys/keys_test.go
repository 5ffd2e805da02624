package keys

import (
	"testing"

	"fyne.io/fyne/v2"
)

// azerty knows one key: scan code 25, W on a US keyboard and Z on this one.
type azerty struct{}

func (azerty) Position(code int) (fyne.KeyName, bool) { return fyne.KeyW, code == 25 }
func (azerty) Cap(at fyne.KeyName) (string, bool)     { return "Z", at == fyne.KeyW }

func TestKeysAreKnownByPositionAndByName(t *testing.T) {
	UseLayout(azerty{})
	t.Cleanup(func() { UseLayout(usLayout{}) })

	for name, c := range map[string]struct {
		event fyne.KeyEvent
		want  Key
	}{
		"a moved letter":    {fyne.KeyEvent{Name: fyne.KeyZ, Physical: fyne.HardwareKey{ScanCode: 25}}, Key{fyne.KeyW, fyne.KeyZ}},
		"a Cyrillic letter": {fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: 25}}, Key{fyne.KeyW, fyne.KeyW}},
		"keypad Enter":      {fyne.KeyEvent{Name: fyne.KeyEnter}, Key{fyne.KeyReturn, fyne.KeyReturn}},
		"an arrow":          {fyne.KeyEvent{Name: fyne.KeyUp}, Key{fyne.KeyUp, fyne.KeyUp}},
	} {
		if got := Of(&c.event); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
	if w, escape := Cap(fyne.KeyW), Cap(fyne.KeyEscape); w != "Z" || escape != "Esc" {
		t.Errorf("the caps read %q and %q", w, escape)
	}
}
