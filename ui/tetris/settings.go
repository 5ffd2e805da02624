package tetris

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/internal/tetris/versus"
	"gridcade/ui/internal/prefs"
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
		"Repeat delay", inTicks("before a held move repeats", "ticks: a held move repeats at once"),
	}
	arrSetting = handling{
		prefs.Setting[int]{Key: "tetris.arr", Default: tetris.Rules.Defaults.ARR},
		tetris.MaxARR,
		"Repeat rate", inTicks("between moves; 0 goes to the wall", "ticks: straight to the wall"),
	}
	sdfSetting = handling{
		prefs.Setting[int]{Key: "tetris.sdf", Default: versus.SeatDefaults.SDF},
		40,
		"Soft drop", func(int) string { return "times gravity; 0 goes to the floor" },
	}
	clearSetting = handling{
		prefs.Setting[int]{Key: "tetris.clear", Default: tetris.VanishTicks},
		60,
		"Line clear", inTicks("in Marathon and Ultra", "ticks: at once, as in Sprint and matches"),
	}
)

func inTicks(meaning, ofZero string) func(int) string {
	return func(ticks int) string {
		if ticks == 0 {
			return ofZero
		}
		return fmt.Sprintf("ticks (%d ms) %s", games.Duration(ticks).Round(time.Millisecond).Milliseconds(), meaning)
	}
}

// value returns the setting, within its range whatever the store holds.
func (h handling) value(p *prefs.Prefs) int { return min(max(h.Get(p), 0), h.most) }

// option returns nil for the default, which a replay then leaves out.
func (h handling) option(p *prefs.Prefs) *int {
	if value := h.value(p); value != h.Default {
		return &value
	}
	return nil
}

// optionsFor returns the options with which the player starts a mode.
func optionsFor(p *prefs.Prefs, mode tetris.Mode) tetris.Options {
	if mode == tetris.Classic {
		return tetris.Rules.Defaults
	}
	options := tetris.Options{
		Mode: mode, DAS: dasSetting.value(p), ARR: arrSetting.value(p), SDF: sdfSetting.option(p), Clear: clearSetting.option(p),
	}
	if ranksByTime(mode) { // a race should time the player, and not the effect
		options.Clear = new(0)
	}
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
	restore := widgets.NewButton("Restore defaults", nil, func() {
		for box, value := range defaults {
			box.SetValue(value)
		}
	})
	return widgets.Column(2,
		widgets.NewText("For matches and every mode but Classic, from the next game on.", look.Small+1, look.Quiet).Shortened(),
		widgets.NewForm(fields...),
		widgets.Row(0, restore))
}
