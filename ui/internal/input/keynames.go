package input

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/ui/internal/say"
	"gridcade/ui/keys"
)

// keyWords has the keys whose caps bear a word, which differs from one country's keyboards to the next.
var keyWords = map[fyne.KeyName]say.Message{
	fyne.KeyReturn: "Enter (key)", fyne.KeyEscape: "Esc (key)", fyne.KeySpace: "Space (key)", fyne.KeyTab: "Tab (key)",
	fyne.KeyBackspace: "Backspace (key)", fyne.KeyDelete: "Delete (key)", fyne.KeyInsert: "Insert (key)",
	fyne.KeyHome: "Home (key)", fyne.KeyEnd: "End (key)", fyne.KeyPageUp: "PgUp (key)", fyne.KeyPageDown: "PgDn (key)",
	desktop.KeyShiftLeft: "Shift (key)", desktop.KeyShiftRight: "R Shift (right key)",
	desktop.KeyControlLeft: "Ctrl (key)", desktop.KeyControlRight: "R Ctrl (right key)",
	desktop.KeyCapsLock: "Caps Lock (key)", desktop.KeyMenu: "Menu (key)", desktop.KeyPrintScreen: "PrintScreen (key)",
}

var arrowNames = map[fyne.KeyName]say.Message{
	fyne.KeyLeft: "Left arrow", fyne.KeyRight: "Right arrow", fyne.KeyUp: "Up arrow", fyne.KeyDown: "Down arrow",
}

// keyCap returns what is printed on the source's key.
func (s Source) keyCap() string {
	if word, ok := keyWords[s.Position+s.Letter]; ok {
		return say.Text(word)
	}
	if s.Letter != "" {
		return keys.Label(s.Letter)
	}
	text := keys.Cap(s.Position)
	if character, ok := strings.CutPrefix(text, string(keys.OnKeypad(""))); ok {
		return say.Text("Num %s (key of the keypad)", character)
	}
	return text
}
