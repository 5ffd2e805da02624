package tetris

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/solo"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// ending is the part of a modern game's result that the player works. It asks for
// initials only on request, since a field that had the keys would swallow Restart.
type ending struct {
	screen  *playScreen
	content *fyne.Container

	place           *widgets.Text
	initials, again *widgets.Button
	signing, onward fyne.CanvasObject // the rows of buttons

	outcome solo.Outcome
	prompt  *initialsPrompt // nil unless the initials are being entered
	signed  bool
}

func newEnding(s *playScreen) *ending {
	e := &ending{screen: s, content: widgets.Column(1), place: widgets.NewHeading("", look.Body).Centered().Shortened()}
	e.initials = widgets.NewButton("", nil, e.askInitials)
	e.signing = s.view.result.Buttons(e.initials)
	e.again = widgets.NewButton(say.Text("Again"), nil, s.Restart)
	e.onward = s.view.result.Buttons(e.again, widgets.NewButton(say.Text("Menu"), nil, s.Leave))
	s.view.footer.Add(e.content)
	e.showButtons()
	return e
}

// announce says what place in the table the result has taken, if any.
func (e *ending) announce(outcome solo.Outcome) {
	e.outcome, e.place.Text = outcome, say.Text("Number %d in the table", outcome.Rank)
	if outcome.Rank == 1 {
		e.place.Text, e.place.Color, e.place.TextSize = say.Text("A new record!"), look.Success, look.Large
	}
	e.showButtons()
}

// unsigned reports whether the result is in the table, and nobody has said whose it is.
func (e *ending) unsigned() bool { return e.outcome.Rank > 0 && !e.signed }

func (e *ending) showButtons() {
	e.prompt, e.initials.Text = nil, say.Text("Add your initials")
	if name := e.outcome.Result.Name; name != "" {
		e.initials.Text = say.Text("Initials: %s", name)
	}
	legend := []hints.Hint{hints.Of("Again", input.Restart).Brief(), hints.Of("Menu", input.Back)}
	e.initials.Importance, e.again.Importance = widget.MediumImportance, widget.HighImportance // the highlight is on what Confirm does
	if e.unsigned() {
		e.initials.Importance, e.again.Importance = widget.HighImportance, widget.MediumImportance
		legend = append(legend, hints.Of("Initials", input.Confirm))
	}
	e.initials.Refresh()
	e.again.Refresh()
	if e.outcome.Rank == 0 {
		e.show(legend, e.onward)
	} else {
		e.show(legend, e.place, e.signing, e.onward)
	}
}

func (e *ending) askInitials() {
	var own string // the initials on show may be another player's
	if e.signed {
		own = e.outcome.Result.Name
	}
	e.prompt = newInitialsPrompt(e.screen.Services, e.outcome, "", own, func(initials string) {
		e.outcome.Result.Name, e.signed = initials, true
		e.showButtons()
	})
	e.show(e.prompt.hints(), e.place, widgets.NewText(say.Text("Your initials"), look.Body, look.Quiet).Centered(), e.prompt.entry)
	e.prompt.entry.Focus()
}

func (e *ending) show(legend []hints.Hint, rows ...fyne.CanvasObject) {
	focus.Set(nil) // it may be on what is about to go
	e.content.Objects = rows
	e.screen.legend.Set(e.screen.Controls.Ended(), legend...)
	e.screen.Navigator.Relayout()
}

// Press implements input.Handler.
func (e *ending) Press(event input.Event) bool {
	switch {
	case e.prompt != nil:
		return e.prompt.Press(event)
	case event.Command == input.Confirm && e.unsigned():
		e.askInitials()
		return true
	}
	return false
}
