package conquer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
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
		v.lines[i] = widgets.NewText("", look.Small+1, look.Ink).Shortened()
	}
	return v
}

func (v *invitation) content() fyne.CanvasObject {
	letters := widgets.Row(0.5)
	for _, letter := range v.session.id {
		face, glyph := widgets.NewSurface(look.Ground), widgets.NewHeading(string(letter), look.Title).Centered()
		face.Radius, glyph.Color = look.Unit, look.Accented
		letters.Add(widgets.AtLeast(5*look.Unit, 8*look.Unit, container.NewStack(face, glyph)))
	}
	id := widgets.Column(0.5, widgets.NewCaption("SESSION ID"),
		widgets.Row(1, letters, container.NewCenter(widgets.AtLeast(14*look.Unit, 0, v.copy))))
	if v.session.host == nil {
		return widgets.NewPanel(widgets.Beside(3, id, newNote("Friends can join with the same ID.").Centered(), nil))
	}
	addresses := widgets.Column(0.5, widgets.NewCaption("ADDRESS, IF THE ID IS NOT ENOUGH"))
	for _, line := range v.lines {
		addresses.Add(line)
	}
	return widgets.NewPanel(widgets.Beside(3, id, addresses, nil))
}

func (v *invitation) update() {
	texts := pack(v.session.addresses)
	for i, text := range texts[:min(len(texts), len(v.lines))] {
		v.lines[i].SetText(text)
	}
}

// pack puts short addresses side by side.
func pack(addresses []string) (lines []string) {
	const longestLine, gap = 46, "  ·  "
	for _, address := range addresses {
		if last := len(lines) - 1; last >= 0 && len(lines[last]+gap+address) <= longestLine {
			lines[last] += gap + address
		} else {
			lines = append(lines, address)
		}
	}
	return lines
}

func (v *invitation) copyID() {
	v.session.shell.App.Clipboard().SetContent(string(v.session.id))
	v.copy.Icon = theme.ConfirmIcon()
	v.copy.SetText("Copied")
}
