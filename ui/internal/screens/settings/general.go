package settings

import (
	"fmt"
	"math"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

// generalPage holds the settings that belong to no game.
type generalPage struct {
	prefs   *prefs.Prefs
	speaker *sound.Speaker
	mute    *widgets.Switch
	notice  *widgets.Text

	textSize      *widgets.Choice[int]
	textSizeLimit func() (percent int, limited bool)
}

var volumeSample = sound.Effect{{Voice: sound.Pluck, Pitch: 76}}

func newGeneralPage(p *prefs.Prefs, speaker *sound.Speaker, textSizeLimit func() (int, bool)) page {
	g := &generalPage{
		prefs: p, speaker: speaker,
		mute:     newSwitch(p, prefs.Muted),
		notice:   widgets.NewText("", look.Small+1, look.Danger).Shortened(),
		textSize: newTextSize(p), textSizeLimit: textSizeLimit,
	}
	name := widgets.NewNameEntry(p.PlayerName())
	name.OnEdited = p.SetPlayerName
	themes := []widgets.Option[look.Mode]{
		{Label: say.Text("System"), Value: look.System}, {Label: say.Text("Dark"), Value: look.Dark}, {Label: say.Text("Light"), Value: look.Light},
	}
	reducedMotion := widgets.NewForm(widgets.Field{Label: say.Text("Reduced motion"), Control: newSwitch(p, prefs.ReducedMotion)})
	language := newLanguageControl(p)
	content := widgets.Column(1, widgets.NewForm(
		widgets.Field{Label: say.Text("Music"), Control: g.newVolume(prefs.MusicVolume, nil)},
		widgets.Field{Label: say.Text("Effects"), Control: g.newVolume(prefs.EffectsVolume, volumeSample)},
		widgets.Field{Label: say.Text("Mute"), Control: g.mute},
		widgets.Field{Label: say.Text("Theme"), Control: widgets.NewChoice(themes, prefs.Theme.Get(p), func(mode look.Mode) { prefs.Theme.Set(p, mode) })},
		widgets.Field{Label: say.Text("Text size"), Control: g.textSize},
		widgets.Field{Label: say.Text("Colour-blind marks"), Control: widgets.Beside(4, newSwitch(p, prefs.ColourMarks), reducedMotion, nil)},
		widgets.Field{Label: say.Text("Player name"), Control: name},
		widgets.Field{Label: say.Text("Language"), Control: language},
	), g.notice)
	return page{content: content, follow: g.follow, language: language}
}

// follow shows what changes without the dialog's help: the Mute key, the sound device and the room.
func (g *generalPage) follow() {
	if mute := prefs.Muted.Get(g.prefs); mute != g.mute.On() {
		g.mute.SetOn(mute)
	}
	notice := ""
	if g.speaker.Open(); g.speaker.Err() != nil {
		notice = say.Text("No sound device was found. The games are silent until there is one.")
	}
	if percent, limited := g.textSizeLimit(); limited && (notice == "" || focus.Current() == g.textSize) {
		notice = say.Text("There is room here for a text size of only %d%%.", percent)
	}
	g.notice.SetText(notice)
}

// newTextSize goes in steps of a fifth, since Fyne's scale goes in tenths.
func newTextSize(p *prefs.Prefs) *widgets.Choice[int] {
	var sizes []widgets.Option[int]
	for percent := 100; percent <= 200; percent += 20 {
		sizes = append(sizes, widgets.Option[int]{Label: fmt.Sprintf("%d%%", percent), Value: percent})
	}
	return widgets.NewChoice(sizes, p.TextSize(), p.SetTextSize)
}

func (g *generalPage) newVolume(volume prefs.Setting[float64], sample sound.Effect) *widgets.Slider {
	const steps = 20
	return widgets.NewSlider(volume.Get(g.prefs), 1.0/steps, func(value float64) {
		if value = math.Round(value*steps) / steps; value != volume.Get(g.prefs) {
			volume.Set(g.prefs, value)
			g.speaker.Play(sample)
		}
	})
}

func newSwitch(p *prefs.Prefs, setting prefs.Setting[bool]) *widgets.Switch {
	return widgets.NewSwitch(setting.Get(p), func(on bool) { setting.Set(p, on) })
}
