package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/widgets"
)

// NewHeader makes the bar that tops a screen: the way back on the left, a title
// (which may be nil) in the middle, and the rules on the right.
func NewHeader(backLabel say.Message, back func(), title fyne.CanvasObject, help func()) *fyne.Container {
	header := container.NewStack()
	if title != nil {
		header.Add(widgets.Pad(16, 0, title))
	}
	header.Add(widgets.Row(0,
		widgets.NewQuietButton(say.Text(backLabel), theme.NavigateBackIcon(), back),
		layout.NewSpacer(),
		widgets.NewQuietButton(say.Text("Help"), theme.HelpIcon(), help)))
	return header
}

// NewPage gives a screen's parts the arcade's margins. Header and footer may be nil.
func NewPage(header, body, footer fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(8, 16, 16, 16), widgets.Sandwich(1, header, body, footer))
}

// NewNameField makes a form's field for the player's name, which follows a change
// made in the settings. Typing stores nothing: the screen calls SetPlayerName
// when a game starts with the name.
func NewNameField(p *prefs.Prefs) *widgets.Entry {
	field := widgets.NewNameEntry(p.PlayerName())
	field.CursorColumn = len([]rune(field.Text))
	p.OnRename(field.SetText)
	return field
}
