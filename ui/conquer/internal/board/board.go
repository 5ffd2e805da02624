// Package board shows the boxes of a match, and lets the player hold them.
package board

import (
	"image"
	"math"
	"slices"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/widgets"
)

// Board is the grid of boxes, with the player's cursor on it.
type Board struct {
	widgets.Board
	cursor
	state *client.State
	clock *motion.Clock

	painter     tiles.Painter
	shown, next []tiles.Tile
	effects     motion.Particles[client.Event] // claims and refusals
}

// New makes a board that draws a client's state. It has size boxes a side until
// the host says otherwise.
func New(c *client.Client, state *client.State, size int, in *input.Layer, clock *motion.Clock) *Board {
	b := &Board{state: state, clock: clock}
	b.cursor = cursor{grid: &b.Board, client: c, in: in}
	b.Paint = func(frame *image.RGBA) { b.painter.Paint(frame, b.Columns, b.shown) }
	b.ExtendBaseWidget(b)
	b.SetSize(size)
	return b
}

// SetSize changes the boxes a side. Each player's cursor starts in a quarter of its own.
func (b *Board) SetSize(size int) {
	b.Columns, b.Rows = size, size
	quarters := [2]int{size / 4, size - 1 - size/4}
	b.box = conquer.Box{Row: quarters[b.state.Me/2], Col: quarters[b.state.Me%2]}
	b.Draw()
}

// Animate starts an event's effect, if it has one.
func (b *Board) Animate(event client.Event) {
	if event.Kind == client.Claimed || event.Kind == client.Denied {
		b.effects.Add(event, b.clock.Tween(motion.Brief))
	}
}

// Draw refreshes the picture if any tile has changed.
func (b *Board) Draw() {
	b.next = b.next[:0]
	for i := range b.Rows * b.Columns {
		b.next = append(b.next, b.Tile(conquer.Box{Row: i / b.Columns, Col: i % b.Columns}))
	}
	if !slices.Equal(b.next, b.shown) {
		b.shown, b.next = b.next, b.shown
		b.Refresh()
	}
}

// Close lets go of the painter's frame and sprites.
func (b *Board) Close() { b.painter = tiles.Painter{} }

// Tile returns how a box looks at this moment.
func (b *Board) Tile(box conquer.Box) tiles.Tile {
	state, tile := b.state, tiles.Of(conquer.Nobody)
	if state.Board.Contains(box) {
		tile.Owner = state.Board.Owner(box)
	}
	if holder := state.Holder(box); holder != conquer.Nobody {
		// The ring follows the match's clock, which goes on if our frames stall.
		tile = tile.HeldBy(holder, float64(b.client.Now().Sub(state.Seats[holder].Since))/float64(conquer.HoldTime))
	}
	for event, progress := range b.effects.All() {
		switch {
		case event.Box != box:
		case event.Kind == client.Denied:
			tile.Denied = true
		default:
			tile.Former, tile.Unflooded = event.Robbed, 1-progress
		}
	}
	if tile.Former != conquer.Nobody && !b.clock.Reduced {
		tile.Flash = math.Pow(tile.Unflooded, 1.5)
	}
	if state.Phase >= client.Result {
		tile.Faded = state.Winner != conquer.Nobody && tile.Owner != state.Winner
	} else {
		tile.Cursor, tile.Faded = b.active && box == b.box, !b.active
	}
	return tile
}
