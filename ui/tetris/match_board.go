package tetris

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/games/tetris"
	"gridcade/internal/tetris/versus"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/seats"
	"gridcade/ui/look"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/widgets"
)

// A match's boards are those of the modern modes.
var modern = tetris.Marathon.Features()

// board is all that a match shows of one seat.
type board struct {
	shape
	trays   trays
	content *fyne.Container
	clock   *motion.Clock
	number  int
	seat    *versus.Seat
	nearTop bool

	title *boardTitle

	well         *well
	callout      *callout
	pace, attack *widgets.Figure
	figuresAt    int // the ticks at which they were written
	place        *placeCard
	keys         *fyne.Container // empty unless a person at this computer plays the seat

	meter      *canvas.Raster
	waiting    blocks.Meter
	cancelled  int
	cancelling motion.Tween
}

func newBoard(services screen.Services, seat int, player replay.Seat, shape shape) *board {
	p, clock := services.Prefs, services.Clock
	b := &board{
		shape: shape, clock: clock, number: seat,
		title:   newBoardTitle(seat, player),
		well:    newWell(func() blocks.Style { return blocks.ThemeStyle(p.Marks()).Tinted(seats.Color(seat)) }, clock, modern.Rows),
		trays:   trays{newTray(p, "", modern.Previews), newTray(p, "", 1)},
		callout: newCallout(clock, 1),
		pace:    widgets.NewFigure(say.Text("PPS (pieces a second)")), attack: widgets.NewFigure(say.Text("APM (attack a minute)")),
		place: newPlaceCard(),
		keys:  container.NewStack(),
	}
	align := fyne.TextAlignCenter
	switch {
	case shape.wide:
		b.trays, b.callout = newTrays(p, modern.Previews), newCallout(clock, calloutLines)
		b.pace, b.attack = widgets.NewFigure(say.Text("Pieces/s")), widgets.NewFigure(say.Text("Attack/min"))
		b.words = max(calloutWidth(headlineSize*calloutShare), tightWidth(b.pace), tightWidth(b.attack))
		align = fyne.TextAlignTrailing // towards their own well
	case shape.isSmall():
		const previews = 3
		b.trays.next = newTray(p, "", previews)
	}
	b.pace.Align, b.attack.Align = align, align

	b.meter = widgets.NewPicture(func(dst *image.RGBA) {
		b.waiting.Paint(dst, blocks.ThemeStyle(false))
		widgets.RoundCorners(dst, float32(dst.Rect.Dx())/3)
	})
	b.content = container.NewWithoutLayout(
		b.title.content, b.trays.hold, b.trays.next, b.meter, b.well, b.pace, b.attack, b.callout.content, b.place.content, b.keys)
	return b
}

// addKeys gives the board a card that shows during the countdown.
func (b *board) addKeys(legend fyne.CanvasObject) {
	b.keys.Objects = []fyne.CanvasObject{
		widgets.NewSurface(look.Panel), widgets.Pad(1, 1, widgets.Column(0.75, seats.NewYouTag(), legend)),
	}
}

func (b *board) attach(seat *versus.Seat) {
	b.seat, b.cancelling = seat, motion.Tween{}
	b.well.clear()
	b.callout.clear()
	b.writeFigures()
}

func (b *board) onEvent(event versus.Event) {
	switch {
	case event.Type == versus.Played && event.Solo.Type == tetris.Locked:
		b.well.onLock(b.seat.Game(), event.Solo)
		b.callout.announce(feats(event.Solo.Clear)...)
	case event.Type == versus.Cancelled:
		b.cancelled, b.cancelling = event.Rows, b.clock.Flourish(motion.Brief)
		b.callout.announce(say.Text("Blocked %d (rows of garbage)", event.Rows))
	case event.Type == versus.Rose:
		b.well.onRise(event.Rows)
	}
}

func (b *board) draw(hidden, counting bool) {
	game := b.seat.Game()
	b.well.show(game, hidden)
	b.trays.show(game, hidden || game.Status() != games.Playing)
	b.callout.update()
	b.drawMeter()
	widgets.SetVisible(b.keys, counting)

	const figureTicks = games.TicksPerSecond / 2
	if game.Ticks()/figureTicks != b.figuresAt/figureTicks {
		b.writeFigures()
	}
	// The alarm ends lower than it starts, or each piece would turn it on and off.
	const alarmRow, calmRow = 5, 7
	b.nearTop = !isEmpty(game, alarmRow) || b.nearTop && !isEmpty(game, calmRow)
}

func isEmpty(game *tetris.Game, row int) bool { return game.Row(row) == [tetris.Columns]tetris.Kind{} }

func (b *board) drawMeter() {
	var now blocks.Meter
	if b.seat.Game().Status() == games.Playing {
		now = blocks.Meter{Waiting: b.seat.Waiting(), Ripe: b.seat.Ripe()}
	}
	if b.cancelling.Running() {
		now.Cancelled, now.Glow = b.cancelled, b.cancelling.Left()
	}
	if now != b.waiting {
		b.waiting = now
		b.meter.Refresh()
	}
}

func (b *board) writeFigures() {
	b.figuresAt = b.seat.Game().Ticks()
	b.pace.SetText(piecesASecond(b.seat.Game()))
	b.attack.SetText(attackAMinute(b.seat))
}

// showPlace gives the seat's place once it is out, or once all places are final.
func (b *board) showPlace(place int, out, final bool) {
	if !out && !final {
		place = 0
	}
	if b.place.show(place, out) {
		b.title.badge.Show(b.number, out)
		b.writeFigures()
	}
}
