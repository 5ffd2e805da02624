package settings

import (
	"fyne.io/fyne/v2"

	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// newGeneralPage holds the settings that belong to no game. Language comes first,
// where a player who cannot read the rest will look.
func newGeneralPage(p *prefs.Prefs, textSizeLimit func() (percent int, limited bool)) page {
	name := widgets.NewNameEntry(p.PlayerName())
	name.OnEdited = p.SetPlayerName
	themes := []widgets.Option[look.Mode]{
		{Label: say.Text("System (theme)"), Value: look.System},
		{Label: say.Text("Dark (theme)"), Value: look.Dark},
		{Label: say.Text("Light (theme)"), Value: look.Light},
	}
	language, notice := newLanguageControl(p), newNotice()
	content := widgets.Column(1,
		newRow("Language", widgets.Beside(1, newGlobe(), language, nil)),
		newRow("Text size", newTextSize(p)),
		newRow("Theme", widgets.NewChoice(themes, prefs.Theme.Get(p), func(mode look.Mode) { prefs.Theme.Set(p, mode) })),
		newRow("Colour-blind marks", newSwitch(p, prefs.ColourMarks)),
		newRow("Reduced motion", newSwitch(p, prefs.ReducedMotion)),
		newRow("Player name", name),
		notice)
	return page{content: content, language: language, follow: func() {
		text := ""
		if percent, limited := textSizeLimit(); limited {
			text = say.Text("There is room here for a text size of only %d%%.", percent)
		}
		notice.SetText(text)
	}}
}

// newRow is a form's row whose label has one width in every language, so that the
// language's arrows stay under the pointer.
func newRow(label say.Message, control fyne.CanvasObject) fyne.CanvasObject {
	text := widgets.NewText(say.Text(label), look.Body, look.Quiet).Shortened()
	return widgets.Beside(2, widgets.AtLeast(28*look.Unit, 5*look.Unit, text), control, nil)
}

func newNotice() *widgets.Text { return widgets.NewText("", look.Small+1, look.Danger).Shortened() }

// newTextSize goes in steps of a fifth, since Fyne's scale goes in tenths.
func newTextSize(p *prefs.Prefs) *widgets.Choice[int] {
	var sizes []widgets.Option[int]
	for percent := 100; percent <= 200; percent += 20 {
		sizes = append(sizes, widgets.Option[int]{Label: say.Text("%d%%", percent), Value: percent})
	}
	return widgets.NewChoice(sizes, p.TextSize(), p.SetTextSize)
}

func newSwitch(p *prefs.Prefs, setting prefs.Setting[bool]) *widgets.Switch {
	return widgets.NewSwitch(setting.Get(p), func(on bool) { setting.Set(p, on) })
}
