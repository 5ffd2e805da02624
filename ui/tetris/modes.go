package tetris

import (
	"cmp"
	"slices"

	"gridcade/games/tetris"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
)

var (
	modes     = []tetris.Mode{tetris.Classic, tetris.Marathon, tetris.Sprint, tetris.Ultra, tetris.Dig}
	modeWords = map[tetris.Mode]struct{ name, goal say.Message }{
		tetris.Classic:  {"Classic", "Last as long as you can. The better you score, the faster it gets."},
		tetris.Marathon: {"Marathon", "Clear 150 lines as the pace rises."},
		tetris.Sprint:   {"Sprint", "Clear 40 lines against the clock."},
		tetris.Ultra:    {"Ultra", "Score all you can in two minutes."},
		tetris.Dig:      {"Dig (a mode of Tetris)", "Clear the grey rows against the clock."},
	}
	modeSetting = prefs.Setting[tetris.Mode]{Key: "tetris.mode"}
)

// chosenMode returns the mode last chosen, or Classic if the stored one is unknown.
func chosenMode(p *prefs.Prefs) tetris.Mode {
	if mode := modeSetting.Get(p); slices.Contains(modes, mode) {
		return mode
	}
	return tetris.Classic
}

// choose makes the menu open on the table of a game with these options.
func choose(p *prefs.Prefs, options tetris.Options) {
	if modeSetting.Set(p, options.Mode); options.Mode == tetris.Dig {
		variants[tetris.Dig].Set(p, digRows(options))
	}
}

func digRows(options tetris.Options) int { return *cmp.Or(options.Rows, new(tetris.DefaultDigRows)) }

// variant is the number that the menu offers for a mode.
type variant struct {
	prefs.Setting[int]
	values []int
	show   func(value int) string
}

var variants = map[tetris.Mode]variant{
	tetris.Marathon: {
		prefs.Setting[int]{Key: "tetris.level", Default: 1},
		startLevels(),
		func(level int) string { return say.Text("From level %d", level) },
	},
	tetris.Dig: {
		prefs.Setting[int]{Key: "tetris.rows", Default: tetris.DefaultDigRows},
		tetris.DigRows(),
		func(rows int) string { return say.Count("%d rows", rows) },
	},
}

func startLevels() []int {
	levels := make([]int, tetris.MaxStartLevel)
	for i := range levels {
		levels[i] = i + 1
	}
	return levels
}

// value returns the number last chosen, or the default if the stored one is not offered.
func (v variant) value(p *prefs.Prefs) int {
	if value := v.Get(p); slices.Contains(v.values, value) {
		return value
	}
	return v.Default
}

// step chooses a neighbouring number, going round at the ends.
func (v variant) step(p *prefs.Prefs, by int) {
	count := len(v.values)
	v.Set(p, v.values[(slices.Index(v.values, v.value(p))+by+count)%count])
}

// optionsFor returns the options with which the player starts a mode from the menu.
func optionsFor(p *prefs.Prefs, mode tetris.Mode) tetris.Options {
	options := tetris.Options{Mode: mode, Clear: unlessDefault(clearSetting.value(p), clearSetting.Default)}
	switch mode {
	case tetris.Marathon:
		options.Level = unlessDefault(variants[mode].value(p), 1)
	case tetris.Dig:
		options.Rows = new(variants[mode].value(p))
	}
	if mode.Features().Race { // which should time the player, and not the effect
		options.Clear = new(0)
	}
	return withOwnHandling(p, options)
}

// unlessDefault returns nil for the default, which a replay then leaves out.
func unlessDefault(value, usual int) *int {
	if value == usual {
		return nil
	}
	return &value
}

func schemeOf(mode tetris.Mode) *input.Scheme {
	if mode == tetris.Classic {
		return input.ClassicTetris
	}
	return input.Tetris
}
