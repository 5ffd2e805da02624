package app

import (
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"

	"gridcade/ui/keys"
)

// characterKeys are the keys that layouts move about. GLFW numbers each by its
// character on a US keyboard, and Fyne names it by the same.
const characterKeys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ',-./;=[\\]`"

// keypadKeys are the keypad's characters, in the order in which GLFW numbers them.
const keypadKeys = "0123456789./*-+"

// systemLayout asks GLFW, since scan codes differ
// between Windows, macOS, X11 and Wayland.
type systemLayout struct{}

func (systemLayout) Position(scanCode int) (fyne.KeyName, bool) {
	for _, character := range characterKeys {
		if glfw.GetKeyScancode(glfw.Key(character)) == scanCode {
			return fyne.KeyName(character), true
		}
	}
	for i, character := range keypadKeys {
		if glfw.GetKeyScancode(glfw.KeyKP0+glfw.Key(i)) == scanCode {
			return keys.OnKeypad(fyne.KeyName(character)), true
		}
	}
	return "", false
}

func (systemLayout) Cap(position fyne.KeyName) (string, bool) {
	if len(position) != 1 || !strings.Contains(characterKeys, string(position)) {
		return "", false
	}
	text := strings.ToUpper(glfw.GetKeyName(glfw.Key(position[0]), 0))
	// Keyboards for other scripts carry the US letters too.
	return text, len(text) == 1
}
