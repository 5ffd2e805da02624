package tetris

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// handling is a number of the settings page, from 0 up.
type handling struct {
	prefs.Setting[int]
	most  int
	label say.Message
	// A value is explained by the time that it stands for, and 0 by words of its own.
	time                   func(value int) time.Duration
	ofMilliseconds, ofZero say.Message
}

var (
	dasSetting = handling{
		prefs.Setting[int]{Key: "tetris.das", Default: tetris.Rules.Defaults.DAS},
		tetris.MaxDAS,
		"Repeat delay (DAS)", games.Duration, "%d ms before a held move repeats", "A held move repeats at once",
	}
	arrSetting = handling{
		prefs.Setting[int]{Key: "tetris.arr", Default: tetris.Rules.Defaults.ARR},
		tetris.MaxARR,
		"Repeat rate (ARR)", games.Duration, "%d ms between moves; 0 goes to the wall", "Straight to the wall",
	}
	sdfSetting = handling{
		prefs.Setting[int]{Key: "tetris.sdf", Default: tetris.DefaultSDF},
		tetris.MaxSDF,
		"Soft drop (SDF)", softDropTime, "%d ms a row; 0 goes to the floor", "Straight to the floor, without locking",
	}
	clearSetting = handling{
		prefs.Setting[int]{Key: "tetris.clear", Default: tetris.VanishTicks},
		tetris.MaxClear,
		"Line clear (its delay)", games.Duration, "%d ms in Marathon and Ultra", "At once, as in Sprint and Dig",
	}
)

// softDropTime is that of a row at level 1, where gravity takes a second.
func softDropTime(factor int) time.Duration { return time.Second / time.Duration(factor) }

func (h handling) explain(value int) string {
	if value == 0 {
		return say.Text(h.ofZero)
	}
	return say.Text(h.ofMilliseconds, h.time(value).Round(time.Millisecond).Milliseconds())
}

// value returns the setting, within its range whatever the store holds.
func (h handling) value(p *prefs.Prefs) int { return min(max(h.Get(p), 0), h.most) }

// withOwnHandling puts the player's handling on a game's options, and keeps its rules.
func withOwnHandling(p *prefs.Prefs, options tetris.Options) tetris.Options {
	if options.Mode == tetris.Classic {
		return tetris.Rules.Defaults
	}
	options.DAS, options.ARR = dasSetting.value(p), arrSetting.value(p)
	options.SDF = unlessDefault(sdfSetting.value(p), sdfSetting.Default)
	return options
}

// newSettingsPage sets the handling of the modern modes and of matches.
func newSettingsPage(p *prefs.Prefs) fyne.CanvasObject {
	var fields []widgets.Field
	defaults := map[*widgets.Spinbox]int{}
	for _, h := range []handling{dasSetting, arrSetting, sdfSetting, clearSetting} {
		box := widgets.NewSpinbox(widgets.Range{Max: h.most, Step: 1}, h.value(p))
		meaning := widgets.NewCaption(h.explain(h.value(p))).Shortened()
		box.OnChanged = func(value int) {
			h.Set(p, value)
			meaning.SetText(h.explain(value))
		}
		defaults[box] = h.Default
		fields = append(fields, widgets.Field{Label: say.Text(h.label), Control: widgets.Beside(1.5, box, meaning, nil)})
	}
	restore := widgets.NewButton(say.Text("Restore defaults"), nil, func() {
		for box, value := range defaults {
			box.SetValue(value)
		}
	})
	note := func(m say.Message) fyne.CanvasObject {
		return widgets.NewText(say.Text(m), look.Small+1, look.Quiet).Shortened()
	}
	return widgets.Column(2,
		widgets.Column(0,
			note("For matches and every mode but Classic, from the next game on."),
			note("Times are in ticks, 60 to a second. Soft drop multiplies gravity.")),
		widgets.NewForm(fields...),
		widgets.Row(0, restore))
}
