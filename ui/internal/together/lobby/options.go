package lobby

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/internal/chars"
	"gridcade/internal/netplay/host"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/seats"
	"gridcade/ui/internal/stepper"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// form is a column of labelled values that follow the session.
type form struct {
	*fyne.Container
	updates []func()
}

func newForm() *form { return &form{Container: container.New(layout.NewFormLayout())} }

// add adds a row. Without a step, its value can only be read.
func (f *form) add(label say.Message, show func() string, step func(by int)) {
	value := widgets.NewHeading("", look.Body-1).Shortened()
	var control fyne.CanvasObject = widgets.AtLeast(0, 3*look.Unit, value)
	if step != nil {
		s := stepper.New(func(by int) {
			step(by)
			f.update()
		})
		control, value = s, s.Value
	}
	f.addRow(label, control)
	f.updates = append(f.updates, func() { value.SetText(show()) })
}

func (f *form) addRow(label say.Message, control fyne.CanvasObject) {
	text := widgets.NewText(say.Text(label), look.Body-1, look.Quiet)
	f.Add(widgets.AtLeast(max(11*look.Unit, text.MinSize().Width+look.Unit), 0, text))
	f.Add(control)
}

func (f *form) update() {
	for _, update := range f.updates {
		update()
	}
}

// optionsPanel shows the match's options, which the host can change.
type optionsPanel struct {
	*form
	panel *fyne.Container
}

func newOptionsPanel(s *session.Session, invite func()) *optionsPanel {
	p := &optionsPanel{form: newForm()}
	for _, option := range s.Game.Matches.Options {
		var step func(by int)
		if s.Host != nil {
			step = func(by int) { stepOption(s, option, by) }
		}
		p.add(option.Label, func() string { return option.Show(s.State.Options.JSON()) }, step)
	}
	if s.Host != nil && s.Game.Matches.Network().OldClient != nil {
		p.addOldClients(s, invite)
	}
	p.panel = newPanel(widgets.Limit(56*look.Unit, 0, p.Container))
	p.panel.Hidden = len(p.Objects) == 0 || s.State.Options == "" // an older host does not tell them
	return p
}

func (p *optionsPanel) addOldClients(s *session.Session, invite func()) {
	show := func() string {
		if s.Host.AdmitsOldClients() {
			return say.Text("Admitted, with no ID")
		}
		return say.Text("Not admitted")
	}
	p.add("Old client", show, func(int) {
		admit := !s.Host.AdmitsOldClients()
		change(s, func(eject bool) error { return s.Host.AdmitOldClients(admit, eject) })
		if s.Host.AdmitsOldClients() {
			invite()
		}
	})
}

// stepOption passes over the values that guests could not play with.
func stepOption(s *session.Session, option screen.Option, by int) {
	const mostValues = 1000
	options := option.Step(s.State.Options.JSON(), by)
	for tries := 0; s.IsOpen() && s.CheckShareable(options) != nil; tries++ {
		if options = option.Step(options, by); tries == mostValues {
			return
		}
	}
	change(s, func(eject bool) error { return s.SetOptions(options, eject) })
}

// change makes a change to the session, asking first if it would cost anyone their seat.
func change(s *session.Session, apply func(eject bool) error) {
	err := apply(false)
	if ejected, ok := errors.AsType[*host.EjectError](err); ok {
		var names []string
		for _, name := range ejected.Names {
			names = append(names, seats.Name(name, ""))
		}
		question := say.Text("The first-generation client cannot play this way. The change takes the seat of %s.", names[0])
		if len(names) > 1 {
			question = say.Text("The first-generation client cannot play this way. The change takes the seats of these players: %s.", chars.Join(names, ", "))
		}
		s.Dialogs.Ask(say.Text("Eject them?"), question, say.Text("Change it"), func() { s.Report(apply(true)) })
		return
	}
	s.Report(err)
}
