package tetris

import (
	"fyne.io/fyne/v2"

	"gridcade/games/tetris"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var (
	dasSetting = prefs.Setting[int]{Key: "tetris.das", Default: tetris.Rules.Defaults.DAS}
	arrSetting = prefs.Setting[int]{Key: "tetris.arr", Default: tetris.Rules.Defaults.ARR}
)

// optionsFor returns the options with which the player starts a mode.
func optionsFor(p *prefs.Prefs, mode tetris.Mode) tetris.Options {
	options := tetris.Rules.Defaults
	if options.Mode = mode; mode != tetris.Classic {
		options.DAS = min(max(dasSetting.Get(p), 0), tetris.MaxDAS)
		options.ARR = min(max(arrSetting.Get(p), 0), tetris.MaxARR)
	}
	return options
}

// newSettingsPage sets how a held Left or Right repeats in the modern modes.
func newSettingsPage(p *prefs.Prefs) fyne.CanvasObject {
	das, arr := newTicksBox(p, dasSetting, tetris.MaxDAS), newTicksBox(p, arrSetting, tetris.MaxARR)
	restore := widgets.NewButton("Restore defaults", nil, func() {
		das.SetValue(dasSetting.Default)
		arr.SetValue(arrSetting.Default)
	})
	return widgets.Column(2,
		widgets.NewText("For Marathon, Sprint and Ultra, from the next game on.", look.Small+1, look.Quiet).Shortened(),
		widgets.NewForm(
			widgets.Field{Label: "Repeat delay", Control: explained(das, "ticks of 1/60 s before a held move repeats")},
			widgets.Field{Label: "Repeat rate", Control: explained(arr, "ticks between moves; 0 goes to the wall")},
		),
		widgets.Row(0, restore))
}

func newTicksBox(p *prefs.Prefs, setting prefs.Setting[int], most int) *widgets.Spinbox {
	box := widgets.NewSpinbox(widgets.Range{Max: most, Step: 1}, setting.Get(p))
	box.OnChanged = func(ticks int) { setting.Set(p, ticks) }
	return box
}

func explained(control fyne.CanvasObject, text string) fyne.CanvasObject {
	return widgets.Beside(1.5, control, widgets.NewCaption(text).Shortened(), nil)
}
