// Package board shows the boxes of a match, and lets the players hold them.
package board

import (
	"image"
	"math"
	"slices"

	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/internal/netplay/presence"
	"gridcade/ui/conquer/internal/scene"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/screen"
	"gridcade/ui/widgets"
)

// Board is the grid of boxes, with a cursor for each player at this computer.
type Board struct {
	widgets.Board
	mouse
	scene   *scene.Scene
	clock   *motion.Clock
	cursors []*cursor
	active  bool

	painter     tiles.Painter
	shown, next []tiles.Tile
	effects     motion.Particles[netgame.Event] // claims and refusals
}

// New makes a board that draws a scene. It has size boxes a side until the host says otherwise.
func New(s *scene.Scene, play *netgame.Play, local []screen.LocalSeat, size int, clock *motion.Clock) *Board {
	b := &Board{scene: s, clock: clock}
	b.grid = &b.Board
	for _, seat := range local {
		c := &cursor{play: play, seat: seat.Seat}
		b.cursors = append(b.cursors, c)
		// The mouse lies on the keyboard's right.
		if !seat.Controller.Device.IsPad() || len(local) == 1 {
			b.cursor = c
		}
	}
	b.Paint = func(frame *image.RGBA) { b.painter.Paint(frame, b.Columns, b.shown) }
	b.ExtendBaseWidget(b)
	b.SetSize(size)
	return b
}

// SetSize changes the boxes a side. Each player's cursor starts in a quarter of its own.
func (b *Board) SetSize(size int) {
	b.Columns, b.Rows = size, size
	quarters := [2]int{size / 4, size - 1 - size/4}
	for _, c := range b.cursors {
		c.box = conquer.Box{Row: quarters[c.seat/2], Col: quarters[c.seat%2]}
	}
	b.Draw()
}

// SetActive says whether the players can move and hold. A mouse button that is already
// down takes effect as soon as they can.
func (b *Board) SetActive(active bool) {
	b.active = active
	for _, c := range b.cursors {
		if c.active = active; !active {
			c.letGo()
		} else if c.held == byMouse {
			b.holdUnderMouse()
		}
	}
}

// Steer takes a seat's direction or Hold, and reports whether the event was one.
func (b *Board) Steer(seat int, event input.Event) bool {
	c := b.cursorOf(seat)
	return c != nil && c.steer(event, b.Columns)
}

// EndHold is for a seat that has let go of Hold.
func (b *Board) EndHold(seat int) {
	if c := b.cursorOf(seat); c != nil {
		c.endHold(byCommand)
	}
}

func (b *Board) cursorOf(seat int) *cursor {
	if i := slices.IndexFunc(b.cursors, func(c *cursor) bool { return c.seat == seat }); i >= 0 {
		return b.cursors[i]
	}
	return nil
}

// Animate starts an event's effect, if it has one.
func (b *Board) Animate(event netgame.Event) {
	if event.Kind == netgame.Claimed || event.Kind == netgame.Denied {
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
	s, tile := b.scene, tiles.Of(conquer.Nobody)
	if s.Board.Contains(box) {
		tile.Owner = s.Board.Owner(box)
	}
	if holder := s.Holder(box); holder != conquer.Nobody {
		// The ring follows the match's clock, which goes on if our frames stall.
		tile = tile.HeldBy(holder, float64(s.Now.Sub(s.Grips[holder].Since))/float64(conquer.HoldTime))
	}
	for event, progress := range b.effects.All() {
		switch {
		case event.Box != box:
		case event.Kind == netgame.Denied:
			tile.Denied = true
		default:
			tile.Former, tile.Unflooded = event.Robbed, 1-progress
		}
	}
	if tile.Former != conquer.Nobody && !b.clock.Reduced {
		tile.Flash = math.Pow(tile.Unflooded, 1.5)
	}
	if s.Phase >= presence.Result {
		tile.Faded = s.Victor() != conquer.Nobody && tile.Owner != s.Victor()
		return tile
	}
	for _, c := range b.cursors {
		if c.box == box {
			tile.Cursor, tile.Tags[c.seat] = true, len(b.cursors) > 1
		}
	}
	tile.Faded = !b.active && !tile.Cursor
	return tile
}
