package lobby

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/internal/say"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// invitation shows what others need to join: the session ID, large enough to
// read across a room, and the host's addresses.
type invitation struct {
	session *session.Session
	panel   *fyne.Container
	lines   [2]*widgets.Text
}

func newInvitation(s *session.Session) *invitation {
	v := &invitation{session: s}
	letters := widgets.Row(0.5)
	for _, letter := range s.Presence.ID() {
		face, glyph := widgets.NewSurface(look.Ground), widgets.NewHeading(string(letter), look.Title-4).Centered()
		face.Radius, glyph.Color = look.Unit, look.Accented
		letters.Add(widgets.AtLeast(5*look.Unit, 6*look.Unit, container.NewStack(face, glyph)))
	}
	words := widgets.Column(0, widgets.NewCaption(say.Text("Friends choose Join a match, and type this ID.")))
	for i := range v.lines {
		v.lines[i] = widgets.NewText("", look.Small+1, look.Ink).Shortened()
		words.Add(v.lines[i])
	}
	// Alone in its row, the panel has the room to put the words beside the ID.
	content := widgets.Beside(2, letters, widgets.Limit(80*look.Unit, 0, words), nil)
	if len(s.Game.Matches.Options) > 0 && s.State.Options != "" {
		content = widgets.Column(1, letters, words)
	}
	v.panel = newPanel(content)
	return v
}

func newPanel(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(widgets.NewSurface(look.Panel), widgets.Pad(1.5, 1.25, content))
}

// open opens the session to the network, unless it is open already.
func (v *invitation) open() {
	v.session.Invite(func(err error) {
		if err != nil {
			v.session.Dialogs.ShowError("Nobody can be invited", err)
		}
	})
}

func (v *invitation) isStale() bool {
	return v.session.IsOpen() != v.panel.Visible() || len(v.session.Addresses) > 0 && v.lines[0].Text == ""
}

// update gives the first address a line of its own, since it is the one to read out.
func (v *invitation) update() {
	s := v.session
	if v.panel.Hidden != !s.IsOpen() {
		v.panel.Hidden = !s.IsOpen()
		s.Navigator.Relayout()
	}
	if len(s.Addresses) > 0 {
		v.lines[0].SetText(say.Text("Address, if needed: %s", s.Addresses[0]))
		v.lines[1].SetText(widgets.Details(slices.Clone(s.Addresses[1:])...))
	}
}
