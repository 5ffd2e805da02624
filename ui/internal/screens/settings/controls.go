package settings

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// controlsPage rebinds the keys and buttons of one game at a time.
type controlsPage struct {
	in       *input.Layer
	dialogs  *dialog.Stack
	listener *listener

	scheme           *input.Scheme
	chooser          *widgets.Choice[games.ID]
	shared           *widgets.Switch
	titles           [2]*widgets.Text
	list             *container.Scroll
	message, warning *widgets.Text

	asking  *slotField // the field that is listening, or was in the last frame
	refusal error      // why the last key would not do
	// clash waits for the next frame. Were its dialog opened by Tab, Fyne would go
	// on to move the focus there.
	clash *clash
}

func newControlsPage(in *input.Layer, dialogs *dialog.Stack, l *listener, catalog screen.Catalog, present games.ID) page {
	p := &controlsPage{
		in: in, dialogs: dialogs, listener: l,
		list:    container.NewVScroll(widgets.Column(0)),
		titles:  [2]*widgets.Text{widgets.NewCaption("").Centered(), widgets.NewCaption("").Centered()},
		message: widgets.NewText("", look.Small+1, look.Quiet).Shortened(),
		warning: newNotice(),
	}
	var options []widgets.Option[games.ID]
	for _, game := range catalog {
		options = append(options, widgets.Option[games.ID]{Label: game.Title, Value: game.ID})
	}
	choose := func() {
		scheme := catalog[catalog.Index(p.chooser.Value())].Controls
		if p.shared.On() {
			scheme = cmp.Or(scheme.Shared(), scheme)
		}
		p.show(scheme)
	}
	// Each takes the focus, since the fields are about to go.
	p.chooser = widgets.NewChoice(options, present, func(games.ID) {
		focus.Set(p.chooser)
		choose()
	})
	p.shared = widgets.NewSwitch(false, func(bool) {
		focus.Set(p.shared)
		choose()
	})
	choose()

	titles := tableRow("", p.titles[0], p.titles[1])
	reset := widgets.NewButton(say.Text("Reset"), nil, func() { in.Reset(p.scheme) })
	footer := widgets.Column(0, p.message, widgets.Beside(2, nil, p.warning,
		widgets.Row(1, widgets.NewCaption(say.Text("Shared keyboard")), p.shared, reset)))
	return page{
		content: widgets.Sandwich(1, p.chooser, widgets.Sandwich(0.5, titles, p.list, nil), footer),
		hints:   slotHints,
		follow:  p.follow,
		confirm: func() { focus.Start(p.list) },
	}
}

// slotHints offers a gamepad nothing until it is on a slot, since on a row of
// tabs its Confirm turns to the next tab.
func slotHints() []hints.Hint {
	change, empty := hints.Of("Change (a key)", input.Confirm), hints.Of("Empty (remove a key)", input.Erase).Brief().WithMouse("Right click")
	if _, onSlot := focus.Current().(*slotField); !onSlot {
		return []hints.Hint{change.KeysOnly(), empty.KeysOnly()}
	}
	return []hints.Hint{change, empty}
}

func (p *controlsPage) show(scheme *input.Scheme) {
	p.scheme, p.asking = scheme, nil
	titles := [...]string{say.Text("Keys"), say.Text("Buttons")}
	if scheme.IsShared() {
		titles = [...]string{say.Text("Left player"), say.Text("Right player")}
	}
	for i, title := range titles {
		p.titles[i].SetText(title)
	}
	rows := widgets.Column(0.5)
	for row, binding := range p.in.Bindings(scheme) {
		field := func(slot input.Slot) *slotField { return newSlotField(p, row, slot) }
		if scheme.IsShared() {
			rows.Objects = append(rows.Objects, tableRow(say.Text(binding.Label), field(input.FirstKey), field(input.SecondKey)))
			continue
		}
		rows.Objects = append(rows.Objects, tableRow(say.Text(binding.Label),
			widgets.Even(0.5, field(input.FirstKey), field(input.SecondKey)),
			widgets.Even(0.5, field(input.FirstButton), field(input.SecondButton))))
	}
	p.list.Content, p.list.Offset = rows, fyne.Position{}
	p.list.Refresh()
}

func tableRow(label string, keys, buttons fyne.CanvasObject) fyne.CanvasObject {
	const labelWidth, scrollBarWidth = 18 * look.Unit, look.Unit / 2
	text := widgets.NewText(label, look.Body, look.Quiet).Shortened()
	return widgets.Beside(1, widgets.AtLeast(labelWidth, 0, text), widgets.Even(2, keys, buttons), widgets.AtLeast(scrollBarWidth, 0, &fyne.Container{}))
}

func (p *controlsPage) listenFor(field *slotField) {
	p.asking, p.refusal = field, nil
	p.listener.toggle(field, field.slot.IsButton(), func(stroke input.Stroke) {
		if p.refusal = stroke.CheckBindable(); p.refusal != nil {
			return
		}
		p.listener.stop()
		if owner, slot, taken := p.in.Owner(p.scheme, stroke); taken && owner.Command != field.binding().Command {
			p.clash = &clash{field, stroke, owner, slot}
		} else {
			field.bind(stroke)
		}
	})
	field.Refresh()
}

func (p *controlsPage) follow() {
	if p.asking != nil && !p.asking.listening() {
		p.asking.Refresh()
		p.asking = nil
	}
	text, color := p.status()
	p.message.SetText(text)
	p.message.SetColor(color)
	p.warning.SetText(strings.TrimSpace(p.describeLoss(input.FirstKey) + " " + p.describeLoss(input.FirstButton)))
	if p.clash != nil {
		p.clash.offerSwap(p.dialogs)
		p.clash = nil
	}
}

func (p *controlsPage) status() (string, fyne.ThemeColorName) {
	switch {
	case p.asking == nil:
		return say.Text(p.scheme.Note), look.Quiet
	case p.refusal != nil:
		return say.Text("Try another: %v.", p.refusal), look.Danger
	case p.asking.slot.IsButton():
		return say.Text("Press a button for %s, or wait %d s to change nothing.", p.asking.binding().Label, p.listener.secondsLeft()), look.Accented
	}
	return say.Text("Press a key for %s.", p.asking.binding().Label), look.Accented
}

// describeLoss names the commands that are left with nothing of a slot's kind.
func (p *controlsPage) describeLoss(like input.Slot) string {
	labels := p.in.LeftWithout(p.scheme, like)
	if len(labels) == 0 {
		return ""
	}
	return say.Text(byKind(like, "No key for %s.", "No button for %s."), strings.Join(labels, ", "))
}

// byKind chooses the message that speaks of what a slot holds.
func byKind(slot input.Slot, key, button say.Message) say.Message {
	if slot.IsButton() {
		return button
	}
	return key
}
