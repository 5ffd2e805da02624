package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/ui/keys"
	"gridcade/ui/look"
)

// Hint says what some keys do.
type Hint struct {
	Label string
	Caps  []string
}

// Keys makes a hint for keys that go by their names.
func Keys(label string, names ...fyne.KeyName) Hint {
	return newHint(label, names, keys.Label)
}

// KeysAt makes a hint for keys that go by position: on AZERTY, W shows as Z.
func KeysAt(label string, positions ...fyne.KeyName) Hint {
	return newHint(label, positions, keys.Cap)
}

func newHint(label string, names []fyne.KeyName, text func(fyne.KeyName) string) Hint {
	hint := Hint{Label: label}
	for _, name := range names {
		hint.Caps = append(hint.Caps, text(name))
	}
	return hint
}

// NewKeyCap draws text as a key.
func NewKeyCap(text string) fyne.CanvasObject {
	const size = 3 * look.Unit
	face := NewSurface(look.Raised)
	face.Radius, face.Outline = 5, look.Line
	return AtLeast(size, size, container.NewStack(face, Pad(0.75, 0, NewHeading(text, look.Small).Centered())))
}

// NewKeyBar shows hints in one centred line.
func NewKeyBar(hints ...Hint) *fyne.Container {
	bar := Row(2)
	for _, hint := range hints {
		bar.Objects = append(bar.Objects, Row(0.75, hint.caps(), hint.label()))
	}
	return container.NewCenter(bar)
}

// NewKeyList shows hints one under another, with their keys on the right.
func NewKeyList(hints ...Hint) *fyne.Container {
	list := Column(0.5)
	for _, hint := range hints {
		list.Objects = append(list.Objects, Row(1, hint.label(), layout.NewSpacer(), hint.caps()))
	}
	return list
}

func (h Hint) label() *Text { return NewText(h.Label, look.Small+1, look.Quiet) }

func (h Hint) caps() *fyne.Container {
	row := Row(0.5)
	for _, text := range h.Caps {
		row.Objects = append(row.Objects, NewKeyCap(text))
	}
	return row
}
