package input

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Snake is the scheme of a game of Snake.
var Snake = sharing(forGame(Scheme{
	id:       "snake",
	bindings: append(slices.Clone(steering), pausing(letter(fyne.KeyP), at(fyne.KeySpace))),
}), append(slices.Clone(sharedSteering), sharedPause)...)
