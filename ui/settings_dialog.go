package ui

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/look"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

// ShowSettings opens the settings dialog. Each change applies at once.
func (s *Shell) ShowSettings() {
	if len(s.dialogs) > 0 {
		return
	}
	s.Speaker.Open() // so as to learn whether there is a device
	general := newGeneralSettings(s)
	pages := container.NewStack(general.content)
	tabs := []widgets.Option[fyne.CanvasObject]{{Label: "General", Value: general.content}}
	for _, game := range s.Games {
		if game.Settings != nil {
			page := game.Settings(s)
			page.Hide()
			pages.Add(page)
			tabs = append(tabs, widgets.Option[fyne.CanvasObject]{Label: game.Title, Value: page})
		}
	}
	choice := widgets.NewChoice(tabs, tabs[0].Value, func(chosen fyne.CanvasObject) {
		for _, page := range pages.Objects {
			widgets.SetVisible(page, page == chosen)
		}
	})
	widgets.SetVisible(choice, len(tabs) > 1)

	const width, height = 60 * look.Unit, 49 * look.Unit
	s.ShowDialog(Dialog{
		Title:   "Settings",
		Content: widgets.Sandwich(2, choice, widgets.AtLeast(width, height, pages), nil),
		frame:   general.follow,
	})
}

type generalSettings struct {
	shell   *Shell
	content fyne.CanvasObject
	mute    *widgets.Switch
	noSound *widgets.Text
}

var volumeSample = sound.Effect{{Voice: sound.Pluck, Pitch: 76}}

func newGeneralSettings(s *Shell) *generalSettings {
	g := &generalSettings{
		shell:   s,
		mute:    widgets.NewSwitch(muted.Get(s), func(bool) { s.toggleMute() }),
		noSound: widgets.NewText("", look.Small+1, look.Danger).Shortened(),
	}
	name := widgets.NewNameEntry(s.PlayerName())
	name.OnEdited = s.SetPlayerName
	themes := []widgets.Option[look.Mode]{
		{Label: "System", Value: look.System}, {Label: "Dark", Value: look.Dark}, {Label: "Light", Value: look.Light},
	}
	g.content = widgets.Column(1, widgets.NewForm(
		widgets.Field{Label: "Music", Control: volumeSlider(s, musicVolume, nil)},
		widgets.Field{Label: "Effects", Control: volumeSlider(s, effectsVolume, volumeSample)},
		widgets.Field{Label: "Mute (M)", Control: g.mute},
		widgets.Field{Label: "Theme", Control: widgets.NewChoice(themes, themeMode.Get(s), applying(s, themeMode))},
		widgets.Field{Label: "Colour-blind marks", Control: widgets.NewSwitch(s.Marks(), applying(s, colourMarks))},
		widgets.Field{Label: "Reduced motion", Control: widgets.NewSwitch(s.ReducedMotion(), applying(s, reducedMotion))},
		widgets.Field{Label: "Player name", Control: name},
	), g.noSound)
	return g
}

// follow shows what changes without the dialog's help: M, and the sound device.
func (g *generalSettings) follow() {
	if mute := muted.Get(g.shell); mute != g.mute.On() {
		g.mute.SetOn(mute)
	}
	if g.shell.Speaker.Err() != nil {
		g.noSound.SetText("No sound device was found, so the games play silently.")
	}
}

func volumeSlider(s *Shell, volume Setting[float64], sample sound.Effect) *widgets.Slider {
	const steps = 20
	return widgets.NewSlider(volume.Get(s), 1.0/steps, func(value float64) {
		if value = math.Round(value*steps) / steps; value != volume.Get(s) {
			applying(s, volume)(value)
			s.Speaker.Play(sample)
		}
	})
}

func applying[T any](s *Shell, setting Setting[T]) func(T) {
	return func(value T) {
		setting.Set(s, value)
		s.applySettings()
	}
}
