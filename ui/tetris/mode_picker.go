package tetris

import (
	"fyne.io/fyne/v2"

	"gridcade/games/tetris"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/stepper"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// modePicker is the menu's row of modes. Below it are the chosen one's goal and,
// if it has one, its variant.
type modePicker struct {
	*widgets.Choice[tetris.Mode]
	content *fyne.Container

	prefs   *prefs.Prefs
	goal    *widgets.Text
	stepper *stepper.Stepper
	variant *fyne.Container // the stepper, and the key that leads to it
	changed func()
}

func newModePicker(p *prefs.Prefs, in *input.Layer, changed func()) *modePicker {
	m := &modePicker{prefs: p, changed: changed, goal: widgets.NewText("", look.Small+1, look.Quiet).Shortened()}
	var options []widgets.Option[tetris.Mode]
	for _, mode := range modes {
		options = append(options, widgets.Option[tetris.Mode]{Label: say.Text(modeWords[mode].name), Value: mode})
	}
	m.Choice = widgets.NewChoice(options, chosenMode(p), func(mode tetris.Mode) {
		modeSetting.Set(p, mode)
		m.update()
	})
	m.stepper = stepper.New(func(by int) {
		variants[m.Value()].step(p, by)
		m.update()
	})
	m.variant = widgets.Row(1.5,
		hints.NewBar(in, input.FirstScreen, hints.Of("Change", input.Up)), widgets.AtLeast(22*look.Unit, 0, m.stepper))
	below := widgets.Beside(1, nil, widgets.Pad(1, 0, m.goal), m.variant)
	m.content = widgets.Column(1, m.Choice, widgets.AtLeast(0, 4*look.Unit, below))
	return m
}

func (m *modePicker) options() tetris.Options { return optionsFor(m.prefs, m.Value()) }

func (m *modePicker) update() {
	v, varies := variants[m.Value()]
	m.goal.Text, m.goal.Align, m.variant.Hidden = say.Text(modeWords[m.Value()].goal), fyne.TextAlignCenter, !varies
	if varies {
		m.goal.Align, m.stepper.Value.Text = fyne.TextAlignLeading, v.show(v.value(m.prefs))
	}
	m.content.Refresh()
	m.changed()
}

// focusVariant reports false if there is none, or if the focus is already somewhere.
func (m *modePicker) focusVariant() bool {
	if m.variant.Hidden || focus.Current() != nil {
		return false
	}
	focus.Set(m.stepper)
	return true
}
