package tetris

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"gridcade/games/tetris"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var (
	dasSetting = ui.Setting[int]{Key: "tetris.das", Default: tetris.Rules.Defaults.DAS}
	arrSetting = ui.Setting[int]{Key: "tetris.arr", Default: tetris.Rules.Defaults.ARR}
)

// optionsFor returns the options with which the player starts a mode.
func optionsFor(shell *ui.Shell, mode tetris.Mode) tetris.Options {
	options := tetris.Rules.Defaults
	if options.Mode = mode; mode != tetris.Classic {
		options.DAS = min(max(dasSetting.Get(shell), 0), tetris.MaxDAS)
		options.ARR = min(max(arrSetting.Get(shell), 0), tetris.MaxARR)
	}
	return options
}

// settingsPage changes the keys of the modern modes, and how they repeat.
type settingsPage struct {
	shell    *ui.Shell
	keymap   keymap
	fields   []*keyField
	message  *widgets.Text
	das, arr *widgets.Spinbox
}

const settingsScope = "For Marathon, Sprint and Ultra, from the next game on."

func newSettingsPage(shell *ui.Shell) fyne.CanvasObject {
	p := &settingsPage{
		shell:   shell,
		keymap:  keymapFor(shell, tetris.Marathon),
		message: widgets.NewText(settingsScope, look.Small+1, look.Quiet).Shortened(),
	}
	var rows []widgets.Field
	for c := range commands {
		rows = append(rows, widgets.Field{Label: c.String(), Control: widgets.Even(0.5, p.newField(c, 0), p.newField(c, 1))})
	}
	p.das, p.arr = newTicksBox(shell, dasSetting, tetris.MaxDAS), newTicksBox(shell, arrSetting, tetris.MaxARR)
	return widgets.Column(1,
		p.message,
		widgets.Even(2, widgets.NewForm(rows[:commands/2]...), widgets.NewForm(rows[commands/2:]...)),
		layout.NewSpacer(),
		widgets.NewForm(
			widgets.Field{Label: "Repeat delay", Control: explained(p.das, "ticks of 1/60 s before a held key repeats")},
			widgets.Field{Label: "Repeat rate", Control: explained(p.arr, "ticks between moves; 0 goes to the wall")},
		),
		widgets.Row(0, widgets.NewButton("Restore defaults", nil, p.restore)))
}

func newTicksBox(shell *ui.Shell, setting ui.Setting[int], most int) *widgets.Spinbox {
	box := widgets.NewSpinbox(widgets.Range{Max: most, Step: 1}, setting.Get(shell))
	box.OnChanged = func(ticks int) { setting.Set(shell, ticks) }
	return box
}

func explained(control fyne.CanvasObject, text string) fyne.CanvasObject {
	return widgets.Beside(1.5, control, widgets.NewCaption(text).Shortened(), nil)
}

func (p *settingsPage) newField(c command, slot int) *keyField {
	field := newKeyField(p.shell, &p.keymap[c][slot])
	field.onListen = func(listening bool) {
		switch {
		case !listening:
			p.say(settingsScope, look.Quiet)
		case slot == 0:
			p.say(fmt.Sprintf("Press the key for %s, or Esc to keep this one.", c), look.Accented)
		default:
			p.say(fmt.Sprintf("Press a second key for %s, or Backspace for none.", c), look.Accented)
		}
	}
	field.onKey = func(key keys.Key) bool { return p.bind(c, slot, key) }
	p.fields = append(p.fields, field)
	return field
}

func (p *settingsPage) bind(c command, slot int, key keys.Key) bool {
	if slot > 0 && key.Name == fyne.KeyBackspace {
		key.Position = fyne.KeyUnknown
	} else if refusal := p.keymap.refusal(c, slot, key); refusal != "" {
		p.say(refusal+" Try another.", look.Danger)
		return false
	}
	p.keymap[c][slot] = key.Position
	modernKeys.Set(p.shell, p.keymap)
	return true
}

func (p *settingsPage) say(text string, color fyne.ThemeColorName) {
	p.message.SetText(text)
	p.message.SetColor(color)
}

func (p *settingsPage) restore() {
	p.keymap = modernKeys.Default
	modernKeys.Set(p.shell, p.keymap)
	for _, field := range p.fields {
		field.Refresh()
	}
	p.das.SetValue(dasSetting.Default)
	p.arr.SetValue(arrSetting.Default)
}
