// Package hints shows which keys or buttons do what. It reads the bindings in
// force, and draws those of the device that was last used.
package hints

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/widgets"
)

// Hint says what some commands do. It is left out on a device that cannot give them.
type Hint struct {
	label            say.Message
	commands         []input.Command
	skip, most       int           // which of each command's sources to show
	mouse            []say.Message // caps that follow the keyboard's
	primary, padOnly bool
	keysOnly         bool
	controller       *input.Controller // if nil, the device that was last used
}

// Of makes a hint. One command shows up to two keys; several show one each.
func Of(label say.Message, commands ...input.Command) Hint {
	if len(commands) == 1 {
		return Hint{label: label, commands: commands, most: 2}
	}
	return Hint{label: label, commands: commands, most: 1}
}

// Directions makes a hint for all four directions.
func Directions(label say.Message) Hint {
	return Of(label, input.Left, input.Up, input.Down, input.Right)
}

// Primary makes a hint for a screen's primary button: Start on a gamepad, which
// works wherever the focus is, and Enter on the keyboard.
func Primary(label say.Message) Hint {
	return Hint{label: label, commands: []input.Command{input.Confirm}, most: 1, primary: true}
}

// Brief shows only each command's first key.
func (h Hint) Brief() Hint {
	h.most = 1
	return h
}

// Second shows only each command's second key, as for "or WASD".
func (h Hint) Second() Hint {
	h.skip, h.most = 1, 1
	return h
}

// PadOnly leaves the hint out for the keyboard.
func (h Hint) PadOnly() Hint {
	h.padOnly = true
	return h
}

// KeysOnly leaves the hint out for a gamepad.
func (h Hint) KeysOnly() Hint {
	h.keysOnly = true
	return h
}

// For returns hints that show one player's keys or buttons, whatever was last used.
func For(controller input.Controller, hints ...Hint) []Hint {
	own := make([]Hint, len(hints))
	for i, h := range hints {
		h.controller = &controller
		own[i] = h
	}
	return own
}

// WithMouse adds caps such as "Drag", which a gamepad's hint goes without.
func (h Hint) WithMouse(caps ...say.Message) Hint {
	h.mouse = caps
	return h
}

// Sheet is hints and the scheme that they speak of.
type Sheet struct {
	Scheme *input.Scheme
	Hints  []Hint
}

// reading is a hint with the keys or buttons that give its commands now.
type reading struct {
	label   string
	caps    []string
	buttons []input.Source
}

func (r reading) equals(other reading) bool {
	return r.label == other.label && slices.Equal(r.caps, other.caps) && slices.Equal(r.buttons, other.buttons)
}

// Resolve returns the sheet as it reads now, for the device that was last used.
func (s Sheet) Resolve(in *input.Layer) []widgets.Hint { return draw(s.read(in)) }

func draw(readings []reading) (drawn []widgets.Hint) {
	for _, r := range readings {
		drawn = append(drawn, widgets.Hint{Label: r.label, Caps: r.caps, Pictures: buttonCaps(r.buttons)})
	}
	return drawn
}

func (s Sheet) read(in *input.Layer) (readings []reading) {
	for _, h := range s.Hints {
		if r := h.read(in, s.Scheme); len(r.caps)+len(r.buttons) > 0 {
			readings = append(readings, r)
		}
	}
	return readings
}

func (h Hint) read(in *input.Layer, scheme *input.Scheme) reading {
	controller := *cmp.Or(h.controller, &input.Controller{Device: in.LastDevice()})
	device := controller.Device
	if h.padOnly && !device.IsPad() || h.keysOnly && device.IsPad() {
		return reading{}
	}
	if h.primary && device.IsPad() {
		h.commands = []input.Command{input.Play}
	}
	var sources []input.Source
	for _, command := range h.commands {
		all := in.SourcesOf(scheme, command, controller)
		sources = append(sources, all[min(h.skip, len(all)):min(h.skip+h.most, len(all))]...)
	}
	if device.IsPad() {
		return reading{label: say.Text(h.label), buttons: sources}
	}
	shown := reading{label: say.Text(h.label)}
	for _, source := range sources {
		if caps := source.Caps(); len(caps) == 1 || len(shown.caps) == 0 { // a chord after a key would read as one long chord
			shown.caps = append(shown.caps, caps...)
		}
	}
	for _, word := range h.mouse {
		shown.caps = append(shown.caps, say.Text(word))
	}
	return shown
}

// Legend is a sheet on screen. The shell refreshes it when the caps change.
type Legend struct {
	widget.BaseWidget
	in      *input.Layer
	sheet   Sheet
	arrange func(...widgets.Hint) *fyne.Container
	holder  *fyne.Container
}

// NewBar shows hints in one centred line.
func NewBar(in *input.Layer, scheme *input.Scheme, hints ...Hint) *Legend {
	return newLegend(in, Sheet{scheme, hints}, widgets.NewKeyBar)
}

// NewList shows hints one under another.
func NewList(in *input.Layer, scheme *input.Scheme, hints ...Hint) *Legend {
	return newLegend(in, Sheet{scheme, hints}, widgets.NewKeyList)
}

func newLegend(in *input.Layer, sheet Sheet, arrange func(...widgets.Hint) *fyne.Container) *Legend {
	l := &Legend{in: in, sheet: sheet, arrange: arrange, holder: container.NewStack()}
	l.ExtendBaseWidget(l)
	return l
}

// Set shows other hints.
func (l *Legend) Set(scheme *input.Scheme, hints ...Hint) {
	l.sheet = Sheet{scheme, hints}
	l.Refresh()
}

// Slack implements widgets.Squeezable.
func (l *Legend) Slack() float32 { return widgets.Slack(l.holder) }

// CreateRenderer implements fyne.Widget.
func (l *Legend) CreateRenderer() fyne.WidgetRenderer {
	holder := l.holder
	var shown []reading
	return (&widgets.Renderer{
		Widget:  l,
		Parts:   []fyne.CanvasObject{holder},
		Least:   holder.MinSize,
		Arrange: holder.Resize,
		Update: func() {
			// Fyne keeps the widgets that are replaced, so only a change makes new ones.
			if now := l.sheet.read(l.in); !slices.EqualFunc(now, shown, reading.equals) {
				shown, holder.Objects = now, []fyne.CanvasObject{l.arrange(draw(now)...)}
			}
		},
	}).Ready()
}
