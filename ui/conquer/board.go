package conquer

import (
	"image"
	"math"
	"slices"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/widgets"
)

const effectTime = 280 * time.Millisecond

// board shows the boxes of a match, and lets the player hold them.
type board struct {
	widgets.Board
	hand
	session *session

	painter     tiles.Painter
	shown, next []tiles.Tile
	effects     map[conquer.Box]effect
}

// effect is a claim or a refusal that is still playing on its box.
type effect struct {
	client.Event
	left time.Duration
}

func newBoard(s *session) *board {
	b := &board{session: s, effects: map[conquer.Box]effect{}}
	b.hand = hand{board: &b.Board, holder: s.client, held: s.shell.Held}
	b.Paint = func(frame *image.RGBA) { b.painter.Paint(frame, b.Columns, b.shown) }
	b.ExtendBaseWidget(b)
	b.setSize(s.boardSize)
	return b
}

// setSize starts each player's cursor in a quarter of their own.
func (b *board) setSize(size int) {
	b.Columns, b.Rows = size, size
	me, quarters := b.session.state.Me, [2]int{size / 4, size - 1 - size/4}
	b.release()
	b.cursor = conquer.Box{Row: quarters[me/2], Col: quarters[me%2]}
	b.redraw()
}

func (b *board) update(event client.Event) {
	state := &b.session.state
	b.enable(state.Phase == client.Playing && !state.Rejoining)
	if event.Kind == client.Claimed || event.Kind == client.Denied {
		b.effects[event.Box] = effect{event, effectTime}
	}
	b.redraw()
}

func (b *board) frame(elapsed time.Duration) {
	b.repeat(elapsed)
	for box, e := range b.effects {
		if e.left -= elapsed; e.left > 0 {
			b.effects[box] = e
		} else {
			delete(b.effects, box)
		}
	}
	b.redraw()
}

// redraw refreshes the picture if any tile has changed.
func (b *board) redraw() {
	b.next = b.next[:0]
	for i := range b.Rows * b.Columns {
		b.next = append(b.next, b.tile(conquer.Box{Row: i / b.Columns, Col: i % b.Columns}))
	}
	if !slices.Equal(b.next, b.shown) {
		b.shown, b.next = b.next, b.shown
		b.Refresh()
	}
}

func (b *board) tile(box conquer.Box) tiles.Tile {
	state := &b.session.state
	tile := tiles.Of(conquer.Nobody)
	if state.Board.Contains(box) {
		tile.Owner = state.Board.Owner(box)
	}
	if holder := state.Holder(box); holder != conquer.Nobody {
		// The server times a hold by the wall clock, whatever becomes of our frames.
		tile = tile.HeldBy(holder, float64(time.Since(state.Seats[holder].Since))/float64(conquer.HoldTime))
	}
	if e, ok := b.effects[box]; ok {
		e.apply(&tile, b.session.shell.ReducedMotion())
	}
	if state.Phase >= client.Result {
		tile.Faded = state.Winner != conquer.Nobody && tile.Owner != state.Winner
	} else {
		tile.Cursor, tile.Faded = b.enabled && box == b.cursor, !b.enabled
	}
	return tile
}

func (e effect) apply(tile *tiles.Tile, calm bool) {
	if e.Kind == client.Denied {
		tile.Denied = true
		return
	}
	left := float64(e.left) / float64(effectTime)
	tile.Former, tile.Unflooded = e.Robbed, left
	if e.Robbed != conquer.Nobody && !calm {
		tile.Flash = math.Pow(left, 1.5)
	}
}
