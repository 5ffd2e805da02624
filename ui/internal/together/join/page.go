package join

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

func (j *joinScreen) Content() fyne.CanvasObject { return j.page }

// makePage puts words around the fields, which keep what was typed.
func (j *joinScreen) makePage(watch bool) {
	j.name.SetPlaceHolder(say.Text("Your name"))
	j.id.SetPlaceHolder(say.Text("Such as %s", "7KQ2MX"))
	j.address.SetPlaceHolder(say.Text("Only if the ID is not enough"))
	j.watch = widgets.NewChoice([]widgets.Option[bool]{
		{Label: say.Text("Play (join a match as a player)")},
		{Label: say.Text("Watch (join a match as a watcher)"), Value: true},
	}, watch, func(bool) { j.cancel() })
	fields := widgets.NewForm(
		widgets.Field{Label: say.Text("Name"), Control: j.name},
		widgets.Field{Label: say.Text("Session ID"), Control: j.id},
		widgets.Field{Label: say.Text("Address"), Control: j.address},
		widgets.Field{Label: say.Text("Join to (the label of the choice between Play and Watch)"), Control: j.watch})
	form := widgets.Column(1, fields, widgets.AtLeast(0, 13*look.Unit, widgets.Limit(64*look.Unit, 0, j.status)), j.button)
	body := widgets.Beside(2, nil, widgets.NewPanel(form), widgets.AtLeast(36*look.Unit, 0, j.nearby.panel))
	header := screen.NewHeader("Back", j.Navigator.GoHome, widgets.NewHeading(say.Text("Join a match"), look.Heading).Centered(), j.Navigator.ShowHelp)
	keys := hints.NewBar(j.Input, input.Menus,
		hints.Of("Move (the focus)", input.Up, input.Down), hints.Of("Select", input.Confirm).PadOnly(), hints.Primary("Join"), hints.Of("Back", input.Back))
	j.page.Objects = []fyne.CanvasObject{screen.NewPage(header, widgets.Limit(104*look.Unit, 0, body), keys)}
}

// Reword implements screen.Rewording. An attempt that is under way goes on.
func (j *joinScreen) Reword() {
	focus.Set(nil)
	j.nearby.update()
	j.makePage(j.watch.Value())
	j.showStatus(j.status.Importance, j.words)
	focus.Set(j.id)
}

func (j *joinScreen) inform(message say.Message, values ...any) {
	j.showStatus(widget.MediumImportance, say.Later(message, values...))
}

// refuse says why there is no seat, and offers the field that may put it right.
func (j *joinScreen) refuse(err error) {
	switch {
	case errors.Is(err, wire.ErrSessionID), errors.Is(err, presence.ErrWrongID):
		j.edit(j.id)
	case isWrongHost(err), errors.Is(err, presence.ErrAddress):
		j.edit(j.address)
	}
	j.showStatus(widget.DangerImportance, func() string { return describeRefusal(err) })
}

func describeRefusal(err error) string {
	switch {
	case errors.Is(err, wire.ErrSessionID):
		return say.Text("That is not an ID: %s.", err)
	case errors.Is(err, presence.ErrFull), errors.Is(err, presence.ErrStarted):
		return say.Cause(err) + "\n" + say.Text("You can join to watch.")
	}
	return say.Cause(err)
}

func (j *joinScreen) edit(field *widgets.Entry) {
	if !j.Dialogs.IsOpen() { // a dialog keeps the keyboard
		focus.Set(field)
		field.SelectAll()
	}
}

func (j *joinScreen) showStatus(importance widget.Importance, words func() string) {
	j.status.Importance, j.words = importance, words
	j.status.SetText(words())
	j.button.Text, j.button.Icon, j.button.Importance = say.Text("Join"), theme.LoginIcon(), widget.HighImportance
	if j.attempt != nil {
		j.button.Text, j.button.Icon, j.button.Importance = say.Text("Cancel"), theme.CancelIcon(), widget.MediumImportance
	}
	j.Navigator.Relayout()
}
