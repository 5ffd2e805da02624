package dialog

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/pictures"
	"gridcade/ui/internal/say"
)

// Stack is the open dialogs, and the banner for messages that need no answer.
type Stack struct {
	Banner *Banner
	// OnChange is called after a dialog has opened or closed.
	OnChange func()

	open []openDialog // topmost last
}

type openDialog struct {
	Dialog
	popup  *widget.PopUp
	opened pictures.Mark
}

// Announce shows a message above the screen, for as long as it takes to read. It
// hides nothing, takes no keys and pauses nothing. Messages wait their turn.
func (s *Stack) Announce(message say.Message, values ...any) {
	s.Banner.add(func() string { return say.Text(message, values...) })
}

// Notify is Announce for a text that is already worded, and so stays in its language.
func (s *Stack) Notify(text string) { s.Banner.add(func() string { return text }) }

// Show opens a dialog, which interrupts the screen.
func (s *Stack) Show(d Dialog) {
	popup := widget.NewModalPopUp(d.page(s.Close), focus.Canvas())
	s.open = append(s.open, openDialog{d, popup, pictures.Now()})
	popup.Show()
	popup.Resize(popup.MinSize()) // wrapped text knows its height only once it has a width
	s.OnChange()
}

// ShowMessage opens a dialog with a few sentences of plain text.
func (s *Stack) ShowMessage(title, message string) {
	s.Show(Dialog{Title: title, Content: Paragraph(message)})
}

// ShowError says what could not be done, and why.
func (s *Stack) ShowError(title say.Message, err error) {
	s.ShowMessage(say.Text(title), say.Cause(err))
}

// Ask opens a dialog that calls confirmed only if the player chooses action.
func (s *Stack) Ask(title, question, action string, confirmed func()) {
	s.Show(Dialog{Title: title, Content: Paragraph(question), Confirm: action, OnConfirm: confirmed})
	focus.Start(s.Root())
}

// IsOpen reports whether any dialog is open.
func (s *Stack) IsOpen() bool { return len(s.open) > 0 }

// IsOnTop reports whether the topmost dialog is the one with this content.
func (s *Stack) IsOnTop(content fyne.CanvasObject) bool {
	return s.IsOpen() && s.top().Content == content
}

// Root returns all that the topmost dialog shows. One must be open.
func (s *Stack) Root() fyne.CanvasObject { return s.top().popup.Content }

func (s *Stack) top() openDialog { return s.open[len(s.open)-1] }

// Close closes the topmost dialog, if there is one.
func (s *Stack) Close() {
	if !s.IsOpen() {
		return
	}
	focus.Set(nil) // a field settles what was typed when it loses the focus
	top := s.top()
	s.open = slices.Delete(s.open, len(s.open)-1, len(s.open))
	top.popup.Hide()
	pictures.FreeSince(top.opened)
	if top.OnClose != nil {
		top.OnClose()
	}
	s.OnChange()
}

// CloseAll closes every dialog.
func (s *Stack) CloseAll() {
	for s.IsOpen() {
		s.Close()
	}
}

// Press implements input.Handler for the topmost dialog. One must be open.
func (s *Stack) Press(event input.Event) bool {
	switch top := s.top(); {
	case top.Press != nil && top.Press(event):
	case event.Proceeds() && top.OnAction != nil:
		top.OnAction()
	case event.Proceeds(), event.Command == input.Back:
		s.Close()
	default:
		return false
	}
	return true
}

// Frame moves the banner and the open dialogs on.
func (s *Stack) Frame(elapsed time.Duration) {
	s.Banner.expire()
	for _, d := range slices.Clone(s.open) { // a dialog may close itself
		if d.Frame != nil {
			d.Frame(elapsed)
		}
	}
}

// Refresh draws the open dialogs again.
func (s *Stack) Refresh() {
	for _, d := range s.open {
		d.popup.Content.Refresh()
	}
}
