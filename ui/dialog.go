package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Dialog is a question or a page over the screen. Unlike Fyne's own, it closes
// on Esc and leaves F11 and M working.
type Dialog struct {
	Title   string
	Content fyne.CanvasObject
	// Confirm labels a button that closes the dialog and calls OnConfirm. Enter
	// and Esc both leave without that, so nothing is destroyed by habit.
	Confirm   string
	OnConfirm func()

	// action labels a primary button, which Enter also works and which closes nothing.
	action string
	act    func()

	key   func(keys.Key) // gets the keys that the dialog has no use for
	frame func()
}

type openDialog struct {
	Dialog
	hide func()
}

// ShowDialog opens a dialog, which interrupts the screen.
func (s *Shell) ShowDialog(d Dialog) {
	s.runKeyLock(keyLock) // runs it out
	page := widgets.Sandwich(2, widgets.NewHeading(d.Title, look.Large), d.Content, s.dialogButtons(d))
	popup := widget.NewModalPopUp(widgets.Pad(3, 2, page), s.Window.Canvas())
	popup.Show()
	popup.Resize(popup.MinSize()) // wrapped text knows its height only once it has a width
	s.dialogs = append(s.dialogs, openDialog{d, popup.Hide})
	s.noticeCover()
}

func (s *Shell) dialogButtons(d Dialog) fyne.CanvasObject {
	switch {
	case d.act != nil:
		return widgets.Row(1, layout.NewSpacer(), widgets.NewButton("Cancel", nil, s.closeDialog), widgets.NewPrimaryButton(d.action, nil, d.act))
	case d.OnConfirm != nil:
		confirm := widgets.NewButton(d.Confirm, nil, func() {
			s.closeDialog()
			d.OnConfirm()
		})
		confirm.Importance = widget.DangerImportance
		return widgets.Row(1, layout.NewSpacer(), confirm, widgets.NewPrimaryButton("Cancel", nil, s.closeDialog))
	}
	return widgets.Row(1, layout.NewSpacer(), widgets.NewPrimaryButton("Close", nil, s.closeDialog))
}

// ShowMessage opens a dialog with a few sentences of plain text.
func (s *Shell) ShowMessage(title, message string) {
	s.ShowDialog(Dialog{Title: title, Content: dialogText(message)})
}

// ShowError says what could not be done, and why.
func (s *Shell) ShowError(title string, err error) {
	s.ShowMessage(title, err.Error())
}

// Ask opens a dialog that calls confirmed only if the player chooses action.
func (s *Shell) Ask(title, question, action string, confirmed func()) {
	s.ShowDialog(Dialog{Title: title, Content: dialogText(question), Confirm: action, OnConfirm: confirmed})
}

func dialogText(text string) fyne.CanvasObject {
	const width = 56 * look.Unit
	paragraph := widgets.NewParagraph(text)
	paragraph.Resize(fyne.NewSize(width, 0))
	return widgets.AtLeast(width, 0, widgets.Pad(-1, 0, paragraph)) // undoes the label's own margin
}

func (s *Shell) dialogKey(key keys.Key) {
	if len(s.dialogs) == 0 {
		return
	}
	switch top := s.dialogs[len(s.dialogs)-1]; {
	case key.Name == fyne.KeyReturn && top.act != nil:
		top.act()
	case key.Name == fyne.KeyEscape, key.Name == fyne.KeyReturn:
		s.closeDialog()
	case top.key != nil:
		top.key(key)
	}
}

func (s *Shell) closeDialog() {
	if last := len(s.dialogs) - 1; last >= 0 {
		top := s.dialogs[last]
		s.dialogs = slices.Delete(s.dialogs, last, last+1)
		top.hide()
		s.noticeCover()
	}
}

func (s *Shell) closeDialogs() {
	for len(s.dialogs) > 0 {
		s.closeDialog()
	}
}

func (s *Shell) runDialogs() {
	for _, d := range s.dialogs {
		if d.frame != nil {
			d.frame()
		}
	}
}
