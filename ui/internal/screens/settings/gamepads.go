package settings

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// gamepadsPage has a card for each joystick that is attached.
type gamepadsPage struct {
	pads     *gamepad.Pads
	teacher  teacher
	listener *listener
	tabs     fyne.Focusable // takes the focus from a card that goes

	cards []*padCard
	list  *container.Scroll
	none  fyne.CanvasObject
}

func newGamepadsPage(t teacher, l *listener, tabs fyne.Focusable) page {
	p := &gamepadsPage{
		pads: t.in.Pads, teacher: t, listener: l, tabs: tabs,
		list: container.NewVScroll(widgets.Column(0)),
		none: widgets.Center(widgets.Column(1,
			widgets.NewHeading(say.Text("No gamepad yet"), look.Large).Centered(),
			widgets.NewText(say.Text("Plug one in and it will show up here."), look.Body, look.Quiet).Centered())),
	}
	p.follow()
	return page{content: container.NewStack(p.list, p.none), follow: p.follow}
}

func (p *gamepadsPage) follow() {
	joysticks := p.pads.Joysticks()
	if !slices.EqualFunc(p.cards, joysticks, func(c *padCard, j gamepad.Joystick) bool { return c.joystick == j }) {
		p.listCards(joysticks)
	}
	for _, card := range p.cards {
		card.follow(p.pads, p.listener)
	}
}

// listCards keeps the cards of the joysticks that stay, and the focus with them.
func (p *gamepadsPage) listCards(joysticks []gamepad.Joystick) {
	kept := map[gamepad.Joystick]*padCard{}
	for _, card := range p.cards {
		if focused := focus.Current(); slices.Contains(joysticks, card.joystick) {
			kept[card.joystick] = card
		} else if focused == card.try || focused == card.teach {
			focus.Set(p.tabs)
		}
	}
	column := widgets.Column(1)
	p.cards = nil
	for _, joystick := range joysticks {
		card := kept[joystick]
		if card == nil {
			card = p.newCard(joystick)
		}
		p.cards, column.Objects = append(p.cards, card), append(column.Objects, card.content)
	}
	p.list.Content = column
	p.list.Refresh()
	widgets.SetVisible(p.none, len(joysticks) == 0)
}

// padCard names a joystick and shows what is pressed on it.
type padCard struct {
	joystick   gamepad.Joystick
	content    fyne.CanvasObject
	status     *widgets.Text
	picture    *padPicture
	try, teach *widgets.Button
}

func (p *gamepadsPage) newCard(joystick gamepad.Joystick) *padCard {
	c := &padCard{joystick: joystick, status: widgets.NewText("", look.Small+1, look.Quiet).Shortened(), picture: newPadPicture()}
	// The picture reads the pad by itself. Listening only keeps the presses from the menus.
	c.try = widgets.NewButton(say.Text("Try the buttons"), nil, func() { p.listener.toggle(c.try, true, func(input.Stroke) {}) })
	c.teach = widgets.NewButton(say.Text("Teach (a gamepad's buttons)"), nil, func() { p.teacher.teach(joystick, c.teach) })
	if joystick.Mapped {
		c.teach.Text = say.Text("Teach anew")
	}
	c.try.Hidden = joystick.Pad == gamepad.NoPad

	words := widgets.Sandwich(0.5, widgets.NewHeading(nameOf(joystick), look.Body).Shortened(), c.status, widgets.Row(1, c.try, c.teach))
	face := widgets.NewSurface(look.Ground)
	c.content = container.NewStack(face, widgets.Pad(2, 1, widgets.Beside(2, nil, words, c.picture.content)))
	return c
}

func nameOf(joystick gamepad.Joystick) string {
	return cmp.Or(joystick.Name, say.Text("A joystick with no name"))
}

func (c *padCard) follow(pads *gamepad.Pads, l *listener) {
	var down []gamepad.Button
	var names []string
	for button := gamepad.South; button <= gamepad.LookRight; button++ {
		if pads.IsDown(c.joystick.Pad, button) {
			down, names = append(down, button), append(names, button.String())
		}
	}
	c.picture.light(down...)

	text, color := say.Text("Ready to play."), look.Quiet
	switch {
	case !c.joystick.Mapped:
		text = say.Text("Its buttons are not known yet. Teach them once.")
	case c.joystick.Pad == gamepad.NoPad:
		text = say.Count("Waiting: only %d gamepads work at once.", gamepad.Most)
	case len(down) > 0:
		text, color = strings.Join(names, ", "), look.Ink
	case l.owner == c.try:
		text, color = say.Text("Press any button, or wait %d s to finish.", l.secondsLeft()), look.Accented
	}
	c.status.SetText(text)
	c.status.SetColor(color)
}
