package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// NewHeader makes the bar that tops a screen: the way back on the left, a title
// (which may be nil) in the middle, and the rules on the right.
func NewHeader(backLabel say.Message, back func(), title fyne.CanvasObject, help func()) *fyne.Container {
	left := widgets.NewQuietButton(say.Text(backLabel), theme.NavigateBackIcon(), back)
	right := widgets.NewQuietButton(say.Text("Help"), theme.HelpIcon(), help)
	buttons := widgets.Row(0, left, layout.NewSpacer(), right)
	if title == nil {
		return buttons
	}
	return container.New(headerLayout{left, right}, title, buttons)
}

// headerLayout keeps a title in the middle if it fits there, and else between the buttons.
type headerLayout struct{ left, right fyne.CanvasObject }

func (l headerLayout) margins() (left, right float32) {
	return l.left.MinSize().Width + look.Unit, l.right.MinSize().Width + look.Unit
}

func (l headerLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	left, right := l.margins()
	return objects[0].MinSize().AddWidthHeight(left+right, 0).Max(objects[1].MinSize())
}

func (l headerLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	title, buttons := objects[0], objects[1]
	left, right := l.margins()
	if wider := max(left, right); title.MinSize().Width+2*wider <= size.Width {
		left, right = wider, wider
	}
	widgets.Place(title, left, 0, size.Width-left-right, size.Height)
	buttons.Resize(size)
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
