package dialog

import (
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/focus"
	"gridcade/ui/widgets"
)

// Drastic is an answer that destroys something.
type Drastic struct {
	Label string
	Do    func()
}

// Offer is Ask for an action that does no harm, and so is the primary button. A
// drastic answer, if there is one, stands apart from it.
func (s *Stack) Offer(title, question, action string, accepted func(), drastic *Drastic) {
	closing := func(do func()) func() {
		return func() {
			s.Close()
			do()
		}
	}
	d := Dialog{Title: title, Content: Paragraph(question), Action: action, OnAction: closing(accepted)}
	if drastic != nil {
		button := widgets.NewButton(drastic.Label, nil, closing(drastic.Do))
		button.Importance, d.Hints = widget.DangerImportance, button
	}
	s.Show(d)
	focus.Start(s.Root())
}
