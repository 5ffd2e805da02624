// Package dialog shows questions, pages and short messages over the screen.
package dialog

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// ReadingSize is the room for a page of text or a list, in the smallest window.
// No dialog is wider: longer words are squeezed.
var ReadingSize = fyne.NewSize(90*look.Unit, 50*look.Unit)

// Dialog is a question or a page. Unlike Fyne's own, it takes commands and closes
// on Back. With neither Confirm nor Action, its one button closes it.
type Dialog struct {
	Title   string
	Content fyne.CanvasObject
	// Hints stands beside the buttons. It may be nil, as may every function here.
	Hints fyne.CanvasObject

	// Confirm labels a button that closes the dialog and calls OnConfirm. Cancel
	// is the primary button, so that nothing is destroyed by habit.
	Confirm   string
	OnConfirm func()

	// Action labels a primary button that calls OnAction and closes nothing.
	Action   string
	OnAction func()

	// Press gets the commands that the focused control has no use for.
	Press   func(input.Event) bool
	Frame   func(elapsed time.Duration)
	OnClose func()
}

func (d Dialog) page(closeDialog func()) fyne.CanvasObject {
	buttons := widgets.Row(1, layout.NewSpacer())
	switch {
	case d.OnAction != nil:
		buttons.Add(widgets.NewButton(say.Text("Cancel"), nil, closeDialog))
		buttons.Add(widgets.NewPrimaryButton(d.Action, nil, d.OnAction))
	case d.OnConfirm != nil:
		confirm := widgets.NewButton(d.Confirm, nil, func() {
			closeDialog()
			d.OnConfirm()
		})
		confirm.Importance = widget.DangerImportance
		buttons.Add(confirm)
		buttons.Add(widgets.NewPrimaryButton(say.Text("Cancel"), nil, closeDialog))
	default:
		buttons.Add(widgets.NewPrimaryButton(say.Text("Close"), nil, closeDialog))
	}
	heading := widgets.NewHeading(d.Title, look.Large)
	page := widgets.Sandwich(2, heading, d.Content, widgets.Beside(1, d.Hints, buttons, nil))
	return widgets.Pad(3, 2, container.New(readingLayout{}, page))
}

// readingLayout asks for no more width than ReadingSize has.
type readingLayout struct{}

func (readingLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	least := objects[0].MinSize()
	return fyne.NewSize(min(least.Width, ReadingSize.Width), least.Height)
}

func (readingLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// Paragraph makes a dialog's plain text, which wraps.
func Paragraph(text string) fyne.CanvasObject {
	const width = 56 * look.Unit
	label := widgets.NewParagraph(text)
	label.Resize(fyne.NewSize(width, 0))
	return widgets.AtLeast(width, 0, widgets.Pad(-1, 0, label)) // undoes the label's own margin
}
