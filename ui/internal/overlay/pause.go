package overlay

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// PauseActions is what a pause menu's buttons do. Restart may be nil, for a
// match that is not the player's to restart.
type PauseActions struct{ Resume, Restart, Settings, Leave func() }

// PauseMenu offers Resume, Restart, Settings and Leave.
type PauseMenu struct {
	// Card is the object to show. It is hidden at first.
	Card *fyne.Container

	actions PauseActions
	resume  *widgets.Button
}

// NewPauseMenu makes a menu under a title, which is "Paused" if the game has stopped.
func NewPauseMenu(title string, actions PauseActions) *PauseMenu {
	m := &PauseMenu{actions: actions, resume: widgets.NewPrimaryButton(say.Text("Resume"), theme.MediaPlayIcon(), actions.Resume)}
	buttons := []*widgets.Button{m.resume}
	if actions.Restart != nil {
		buttons = append(buttons, widgets.NewButton(say.Text("Restart"), theme.MediaReplayIcon(), actions.Restart))
	}
	buttons = append(buttons,
		widgets.NewButton(say.Text("Settings"), theme.SettingsIcon(), actions.Settings),
		widgets.NewButton(say.Text("Leave"), theme.LogoutIcon(), actions.Leave))

	// The spacers keep the menu in the middle of a card that is taller than it needs.
	column := widgets.Column(1, layout.NewSpacer(), widgets.NewHeading(title, look.Heading).Centered())
	for _, button := range buttons {
		button.Alignment = widget.ButtonAlignLeading
		column.Add(button)
	}
	column.Add(layout.NewSpacer())
	m.Card = focus.Trap(widgets.NewCard(look.Accented, widgets.Pad(2, 2, widgets.AtLeast(20*look.Unit, 0, column))))
	m.Card.Hide()
	return m
}

// SetOpen shows the menu with the focus on Resume, or hides it. The card must be
// in the window.
func (m *PauseMenu) SetOpen(open bool) {
	widgets.SetVisible(m.Card, open)
	if open {
		focus.Set(m.resume)
	}
}

// IsOpen reports whether the menu is showing.
func (m *PauseMenu) IsOpen() bool { return m.Card.Visible() }

// Press implements input.Handler. East backs out of the menu and into the game,
// while Esc leaves the game as it does during play.
func (m *PauseMenu) Press(event input.Event) bool {
	switch {
	case !m.IsOpen():
		return false
	case event.Command == input.Back && !event.Device.IsPad():
		m.actions.Leave()
	case event.Command == input.Back, event.Command == input.Pause, event.Proceeds():
		m.actions.Resume()
	default:
		return false
	}
	return true
}
