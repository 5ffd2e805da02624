package conquer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// invitation shows what others need to join: the session ID, large enough to
// read across a room, and the host's addresses.
type invitation struct {
	session *session
	copy    *widgets.Button
	lines   [3]*widgets.Text
}

func newInvitation(s *session) *invitation {
	v := &invitation{session: s}
	v.copy = widgets.NewButton("Copy", theme.ContentCopyIcon(), v.copyID)
	for i := range v.lines {
		v.lines[i] = widgets.NewText("", look.Body-1, look.Ink).Shortened()
	}
	return v
}

func (v *invitation) content() fyne.CanvasObject {
	letters := widgets.Row(0.5)
	for _, letter := range v.session.id {
		face, glyph := widgets.NewSurface(look.Ground), widgets.NewHeading(string(letter), look.Title).Centered()
		face.Radius, glyph.Color = look.Unit, look.Accented
		letters.Add(widgets.AtLeast(6*look.Unit, 8*look.Unit, container.NewStack(face, glyph)))
	}
	id := widgets.Column(0.5, widgets.NewCaption("SESSION ID"),
		widgets.Row(2, letters, container.NewCenter(widgets.AtLeast(14*look.Unit, 0, v.copy))))
	if v.session.host == nil {
		return widgets.NewPanel(container.NewCenter(id))
	}
	addresses := widgets.Column(0.25, widgets.NewCaption("THIS COMPUTER, IF THE ID IS NOT ENOUGH"), layout.NewSpacer())
	for _, line := range v.lines {
		addresses.Add(line)
	}
	return widgets.NewPanel(beside(3, id, addresses, nil))
}

func (v *invitation) update() {
	for i, line := range v.lines {
		if i < len(v.session.addresses) {
			line.SetText(v.session.addresses[i])
		}
	}
}

func (v *invitation) copyID() {
	v.session.shell.App.Clipboard().SetContent(string(v.session.id))
	v.copy.Icon = theme.ConfirmIcon()
	v.copy.SetText("Copied")
}
