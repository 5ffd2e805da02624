package input

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input/gamepad"
)

// The commands of Deny and Conquer's menus.
const (
	Host    Command = "host"
	Options Command = "options"
)

// Conquer is the scheme of a match of Deny and Conquer.
var Conquer = sharing(forGame(Scheme{
	id: "conquer",
	bindings: append(slices.Clone(steering),
		bind(Hold, "Hold (a box)", at(fyne.KeySpace), button(gamepad.South)),
		pausing(letter(fyne.KeyP))),
}), append(slices.Clone(sharedSteering), bind(Hold, "Hold (a box)", at(fyne.KeySpace), at(fyne.KeyReturn)), sharedPause)...)

// ConquerMenus is for its first screen.
var ConquerMenus = &Scheme{fallback: Menus, bindings: []Binding{
	bind(Host, "", letter(fyne.KeyH)),
	bind(Join, "", letter(fyne.KeyJ)),
	bind(Options, "", letter(fyne.KeyO), button(gamepad.West)),
	bind(Play, "", letter(fyne.KeyP)),
	meeting,
}}
