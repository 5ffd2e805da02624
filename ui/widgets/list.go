package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// List is a Fyne list that leaves every key to its screen or dialog.
type List struct{ widget.List }

// NewList makes a list, as widget.NewList does.
func NewList(length func() int, create func() fyne.CanvasObject, update func(int, fyne.CanvasObject)) *List {
	l := &List{widget.List{Length: length, CreateItem: create, UpdateItem: update, HideSeparators: true}}
	l.ExtendBaseWidget(l)
	return l
}

// TypedKey implements fyne.Focusable.
func (*List) TypedKey(*fyne.KeyEvent) {}

// KeyDown implements desktop.Keyable.
func (*List) KeyDown(event *fyne.KeyEvent) { passKeyDown(event) }

// KeyUp implements desktop.Keyable.
func (*List) KeyUp(event *fyne.KeyEvent) { passKeyUp(event) }
