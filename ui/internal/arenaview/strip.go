package arenaview

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/games"
	"gridcade/internal/arena"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/seats"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// hurrySeconds is how much time is left when the clock turns red.
const hurrySeconds = 10

// Strip is one row of a fixed height: a card for each seat, with its badge, name
// and length and how it went out, and then the time left.
type Strip struct {
	Content fyne.CanvasObject
	names   Names
	cards   []*card
	time    *widgets.Stopwatch
}

// NewStrip makes the strip of a round.
func NewStrip(lineup screen.Lineup) *Strip {
	s := &Strip{names: NamesOf(lineup.Setup), time: widgets.NewStopwatch(say.Text("Time left"))}
	s.time.TextSize, s.time.Align = look.Large, fyne.TextAlignCenter
	row := widgets.Even(1)
	for seat, player := range lineup.Setup.Seats {
		c := newCard(seat, cmp.Or(player.Name, seats.ColorName(seat)), IsLocal(lineup, seat))
		s.cards = append(s.cards, c)
		row.Add(c.content)
	}
	clock := container.NewStack(widgets.NewSurface(look.Panel), widgets.Pad(1.5, 0.5, s.time))
	widest := float32(len(s.cards))*32*look.Unit + clock.MinSize().Width
	s.Content = widgets.Limit(widest, 0, widgets.Beside(1, nil, row, clock))
	return s
}

// IsLocal reports whether a person at this computer plays a seat.
func IsLocal(lineup screen.Lineup, seat int) bool {
	return slices.ContainsFunc(lineup.Local, func(local screen.LocalSeat) bool { return local.Seat == seat })
}

// Draw is for every frame. It refreshes only what has changed.
func (s *Strip) Draw(game *arena.Game) {
	seconds := (game.TicksLeft() + games.TicksPerSecond - 1) / games.TicksPerSecond
	if s.time.Color = look.Ink; seconds <= hurrySeconds {
		s.time.Color = look.Danger
	}
	s.time.Set(games.Duration(seconds * games.TicksPerSecond))
	for seat, c := range s.cards {
		fate, out := game.Snake(seat).Fate()
		c.show(standing{game.Snake(seat).Length(), fate, out, leads(game, seat)}, s.names)
	}
}

// leads reports whether a seat would win if the time were up now.
func leads(game *arena.Game, seat int) bool {
	for rival := range game.Seats() {
		if rival != seat && !game.IsOut(rival) && game.Merit(rival) >= game.Merit(seat) {
			return false
		}
	}
	return !game.IsOut(seat)
}

// standing is all that changes on a card.
type standing struct {
	length     int
	fate       arena.Fate
	out, leads bool
}

type card struct {
	content            *fyne.Container
	seat               int
	badge              *seats.Badge
	you                fyne.CanvasObject
	local              bool
	name, length, news *widgets.Text
	shown              standing
}

func newCard(seat int, name string, local bool) *card {
	c := &card{
		seat: seat, badge: seats.NewBadge(2.5, seat), you: seats.NewYouTag(), local: local,
		name:   widgets.NewHeading(name, look.Body-1).Shortened(),
		length: widgets.NewHeading("", look.Large),
		news:   widgets.NewCaption("").Shortened(),
	}
	// The news has the card's whole width, and the tag's height whether that is shown or not.
	below := widgets.AtLeast(0, c.you.MinSize().Height, widgets.Beside(0.75, c.you, c.news, nil))
	above := widgets.Beside(0.75, c.badge.Object, c.name, c.length)
	lines := widgets.Column(0, layout.NewSpacer(), above, below, layout.NewSpacer())
	c.content = container.NewStack(widgets.NewSurface(look.Panel), widgets.Pad(1.25, 0.5, lines))
	return c
}

func (c *card) show(now standing, names Names) {
	if now == c.shown {
		return
	}
	c.shown = now
	c.length.Text, c.news.Text = say.Number(now.length), names.cause(now.fate)
	c.name.Color, c.length.Color, c.news.Color = look.Ink, look.Ink, look.Quiet
	if now.out {
		c.name.Color, c.length.Color, c.news.Color = look.Quiet, look.Quiet, look.Danger
	} else if now.leads {
		c.news.Text = say.Text("Longest (snake)")
	}
	c.badge.Show(c.seat, now.out)
	widgets.SetVisible(c.you, c.local && !now.out)
	c.content.Refresh()
}
