package conquer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/conquer/protocol"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// invitation shows what others need to join: the session ID, large enough to
// read across a room, and the host's addresses.
type invitation struct {
	panel fyne.CanvasObject
	copy  *widgets.Button
	lines [3]*widgets.Text
}

func newInvitation(id protocol.SessionID, hosting bool) *invitation {
	v := &invitation{}
	v.copy = widgets.NewButton("Copy", theme.ContentCopyIcon(), func() {
		fyne.CurrentApp().Clipboard().SetContent(string(id))
		v.copy.Icon = theme.ConfirmIcon()
		v.copy.SetText("Copied")
	})
	letters := widgets.Row(0.5)
	for _, letter := range id {
		face, glyph := widgets.NewSurface(look.Ground), widgets.NewHeading(string(letter), look.Title).Centered()
		face.Radius, glyph.Color = look.Unit, look.Accented
		letters.Add(widgets.AtLeast(5*look.Unit, 8*look.Unit, container.NewStack(face, glyph)))
	}
	side := widgets.Column(0.5, widgets.NewCaption("ADDRESS, IF THE ID IS NOT ENOUGH"))
	for i := range v.lines {
		v.lines[i] = widgets.NewText("", look.Small+1, look.Ink).Shortened()
		side.Add(v.lines[i])
	}
	if !hosting {
		side = container.NewStack(newNote("Friends can join with the same ID.").Centered())
	}
	row := widgets.Row(1, letters, container.NewCenter(widgets.AtLeast(14*look.Unit, 0, v.copy)))
	v.panel = widgets.NewPanel(widgets.Beside(3, widgets.Column(0.5, widgets.NewCaption("SESSION ID"), row), side, nil))
	return v
}

// showAddresses puts short addresses side by side.
func (v *invitation) showAddresses(addresses []string) {
	const longestLine, gap = 46, "  ·  "
	var lines []string
	for _, address := range addresses {
		if last := len(lines) - 1; last >= 0 && len(lines[last]+gap+address) <= longestLine {
			lines[last] += gap + address
		} else {
			lines = append(lines, address)
		}
	}
	for i, line := range lines[:min(len(lines), len(v.lines))] {
		v.lines[i].SetText(line)
	}
}
