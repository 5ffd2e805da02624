// Package onscreen is the keyboard on which a gamepad types.
package onscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridcade/internal/chars"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

const columns, rows = 10, 4

// page is one set of characters, and the label of the button that turns to it.
type page struct{ label, characters string }

var pages = []page{
	{"ABC", "ABCDEFGHIJ" + "KLMNOPQRST" + "UVWXYZ-.:_" + "1234567890"},
	{"abc", "abcdefghij" + "klmnopqrst" + "uvwxyz-.:_" + "1234567890"},
	{"àéü", "àáâãäåæçèé" + "êëìíîïñòóô" + "õöøœßùúûüý" + "ÄÅÉÖØÜ'!?&"},
}

type keyboard struct {
	field      *widgets.Entry
	preview    *widgets.Text
	characters [rows * columns]*widgets.Button
	nextPage   *widgets.Button
	page       int
}

// Show opens a keyboard that edits a field.
func Show(dialogs *dialog.Stack, in *input.Layer, field *widgets.Entry) {
	k := &keyboard{field: field, preview: widgets.NewHeading("", look.Large).Shortened()}
	k.nextPage = widgets.NewButton("", nil, func() { k.turnPage(1) })
	grid := widgets.Column(1)
	for i := range k.characters {
		if i%columns == 0 {
			grid.Add(widgets.Even(1))
		}
		k.characters[i] = widgets.NewButton("", nil, func() { k.setText(field.Text + k.characters[i].Text) })
		grid.Objects[i/columns].(*fyne.Container).Add(k.characters[i])
	}
	grid.Add(widgets.Even(1, k.nextPage,
		widgets.NewButton(say.Text("Space (key)"), nil, func() { k.setText(field.Text + " ") }),
		widgets.NewButton(say.Text("Erase"), theme.ContentUndoIcon(), k.erase)))
	k.turnPage(0)
	k.setText(field.Text)

	line := container.NewStack(widgets.NewSurface(look.Ground), widgets.Pad(2, 1, k.preview))
	dialogs.Show(dialog.Dialog{
		Title:   say.Text("Type with the gamepad"),
		Content: widgets.AtLeast(76*look.Unit, 0, widgets.Column(2, line, grid)),
		Hints: hints.NewBar(in, input.Dialogs, hints.Of("Type (a letter)", input.Confirm), hints.Of("Erase", input.Erase).Brief(),
			hints.Of("Letters", input.PreviousPage, input.NextPage), hints.Of("Done", input.Play, input.Back)),
		Press:   k.press,
		OnClose: func() { focus.Set(field) },
	})
	focus.Set(k.characters[0])
}

func (k *keyboard) press(event input.Event) bool {
	switch event.Command {
	case input.Erase:
		k.erase()
	case input.PreviousPage:
		k.turnPage(-1)
	case input.NextPage:
		k.turnPage(1)
	default:
		return false
	}
	return true
}

func (k *keyboard) turnPage(by int) {
	k.page = (k.page + by + len(pages)) % len(pages)
	for i, character := range []rune(pages[k.page].characters) {
		k.characters[i].SetText(string(character))
	}
	k.nextPage.SetText(pages[(k.page+1)%len(pages)].label)
}

func (k *keyboard) erase() { k.setText(chars.WithoutLast(k.field.Text)) }

func (k *keyboard) setText(text string) {
	k.field.SetText(text) // which may filter it
	k.field.CursorColumn = len([]rune(k.field.Text))
	k.preview.SetText(k.field.Text + "|")
}
