package tetris

import (
	"fmt"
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
	label string
	// explain says what a value does.
	explain func(value int) string
}

var (
	dasSetting = handling{
		prefs.Setting[int]{Key: "tetris.das", Default: tetris.Rules.Defaults.DAS},
		tetris.MaxDAS,
		"Repeat delay (DAS)", inTicks("ticks (%d ms) before a held move repeats", "ticks (0 ms): a held move repeats at once"),
	}
	arrSetting = handling{
		prefs.Setting[int]{Key: "tetris.arr", Default: tetris.Rules.Defaults.ARR},
		tetris.MaxARR,
		"Repeat rate (ARR)", inTicks("ticks (%d ms) between moves; 0 goes to the wall", "ticks (0 ms): straight to the wall"),
	}
	sdfSetting = handling{
		prefs.Setting[int]{Key: "tetris.sdf", Default: tetris.DefaultSDF},
		tetris.MaxSDF,
		"Soft drop (SDF)", explainSoftDrop,
	}
	clearSetting = handling{
		prefs.Setting[int]{Key: "tetris.clear", Default: tetris.VanishTicks},
		tetris.MaxClear,
		"Line clear", inTicks("ticks (%d ms) in Marathon and Ultra", "ticks (0 ms): at once, as in Sprint and Dig"),
	}
)

// explainSoftDrop gives the time of a row at level 1, where gravity takes a second.
func explainSoftDrop(factor int) string {
	if factor == 0 {
		return say.Text("straight to the floor, without locking")
	}
	return say.Text("times gravity (%d ms a row); 0 goes to the floor", milliseconds(time.Second/time.Duration(factor)))
}

func milliseconds(d time.Duration) int64 { return d.Round(time.Millisecond).Milliseconds() }

func inTicks(format, ofZero string) func(int) string {
	return func(ticks int) string {
		if ticks == 0 {
			return ofZero
		}
		return fmt.Sprintf(format, milliseconds(games.Duration(ticks)))
	}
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
		fields = append(fields, widgets.Field{Label: h.label, Control: widgets.Beside(1.5, box, meaning, nil)})
	}
	restore := widgets.NewButton(say.Text("Restore defaults"), nil, func() {
		for box, value := range defaults {
			box.SetValue(value)
		}
	})
	return widgets.Column(2,
		widgets.NewText(say.Text("For matches and every mode but Classic, from the next game on."), look.Small+1, look.Quiet).Shortened(),
		widgets.NewForm(fields...),
		widgets.Row(0, restore))
}
