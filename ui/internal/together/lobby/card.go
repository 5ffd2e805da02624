package lobby

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/internal/netplay/presence"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/seats"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// SeatCard shows who has a seat and what they play with. Choosing it opens the seat's dialog.
type SeatCard struct {
	widgets.Control
	session *session.Session
	seat    int

	badge      *seats.Badge
	name, role *widgets.Text
	wins, note *widgets.Text
	keys       *hints.Legend
	pencil     *widget.Icon
}

func newSeatCard(s *session.Session, seat int) *SeatCard {
	c := &SeatCard{
		session: s, seat: seat, badge: seats.NewBadge(5, seat), keys: hints.NewList(s.Input, input.Lobby),
		name: widgets.NewHeading("", look.Body+1).Shortened(),
		role: widgets.NewCaption("").Shortened(),
		wins: widgets.NewText("", look.Small+1, look.Accented).Shortened(),
		note: widgets.NewText("", look.Small+1, look.Accented).Shortened(),

		pencil: widget.NewIcon(theme.NewDisabledResource(theme.DocumentCreateIcon())),
	}
	c.ExtendBaseWidget(c)
	return c
}

func (c *SeatCard) update() {
	s := c.session
	seat := s.State.Seats[c.seat]
	c.Hidden = c.seat >= s.State.Places
	c.badge.Show(c.seat, !seat.Taken)
	name, color, role := seats.Name(seat.Name, seat.Bot), look.Ink, say.Text("On the network")
	scheme, keys := input.Lobby, []hints.Hint(nil)
	wins, note := describeSeat(s, seat)
	switch {
	case !seat.Taken:
		name, color, role = say.Text("Free seat"), look.Quiet, ""
		keys = waysIn(s)
	case seat.Bot != "":
		role = say.Text("Bot")
	}
	for _, local := range s.Local() {
		if local.Seat == c.seat {
			role = describeController(local.Controller)
			if device := local.Controller.Device; !s.Input.IsPlugged(device) {
				note = say.Text("Plug in gamepad %d", padNumber(device))
			}
			scheme, keys = s.Controls(), hints.For(local.Controller, s.Game.Matches.Hints...)
		}
	}
	c.keys.Set(scheme, keys...)
	widgets.SetVisible(c.pencil, seat.Taken && s.MayEdit(c.seat))
	c.name.SetText(name)
	c.name.SetColor(color)
	c.role.SetText(role)
	c.wins.SetText(wins)
	c.note.SetText(note)
	widgets.SetVisible(c.note, note != "")
}

// waysIn tells how a free seat is taken at this computer.
func waysIn(s *session.Session) (ways []hints.Hint) {
	if s.Host == nil && s.State.Watching {
		return nil
	}
	ways = hints.For(input.Controller{Device: input.Pad(0)}, hints.Of("Gamepad", input.Confirm))
	if s.CanSeat(input.Keyboard) {
		ways = append(ways, hints.For(input.Controller{}, hints.Of("Keyboard", input.SeatKeyboard))...)
	}
	if s.Host != nil {
		ways = append(ways, hints.Of("Bot", input.AddEasyBot, input.AddNormalBot, input.AddHardBot))
	}
	return ways
}

var keyboardSides = [...]say.Message{input.Whole: "Keyboard", input.LeftSide: "Keyboard, left", input.RightSide: "Keyboard, right"}

func padNumber(pad input.Device) int { return int(1 + pad - input.Pad(0)) }

func describeController(c input.Controller) string {
	if c.Device.IsPad() {
		return say.Text("Gamepad %d", padNumber(c.Device))
	}
	return say.Text(keyboardSides[c.Side])
}

// describeSeat gives the rounds won, and the seat's options that are not the defaults.
func describeSeat(s *session.Session, seat presence.Seat) (wins, options string) {
	if !seat.Taken || s.State.Options == "" {
		return "", ""
	}
	var notes []string
	for _, option := range s.Game.Matches.SeatOptions {
		if value := option.Show(seat.Options.JSON()); value != option.Show(nil) {
			notes = append(notes, say.Text("%s: %s", option.Label, value))
		}
	}
	return say.Count("%d wins", seat.Wins), widgets.Details(notes...)
}

// Press implements input.Handler.
func (c *SeatCard) Press(event input.Event) bool {
	if event.Activates() {
		c.Tapped(nil)
	}
	return event.Activates()
}

// Tapped implements fyne.Tappable.
func (c *SeatCard) Tapped(*fyne.PointEvent) {
	if c.session.MayEdit(c.seat) {
		showSeatDialog(c.session, c.seat)
	}
}

// Cursor implements desktop.Cursorable.
func (*SeatCard) Cursor() desktop.Cursor { return desktop.PointerCursor }

// CreateRenderer implements fyne.Widget.
func (c *SeatCard) CreateRenderer() fyne.WidgetRenderer {
	face := widgets.NewSurface(look.Panel)
	head := widgets.Beside(1, c.badge.Object, widgets.Column(0, c.name, c.role), nil)
	notes := widgets.Column(0, widgets.Beside(0, nil, c.wins, c.pencil), c.note)
	all := container.NewStack(face, widgets.Pad(1.25, 1.25, widgets.Column(0.5, head, notes, layout.NewSpacer(), c.keys)))
	return (&widgets.Renderer{
		Widget:  c,
		Parts:   []fyne.CanvasObject{all},
		Least:   all.MinSize,
		Arrange: all.Resize,
		Update: func() {
			if face.Outline = ""; c.Focused() {
				face.Outline = look.Ink
			}
		},
	}).Ready()
}
