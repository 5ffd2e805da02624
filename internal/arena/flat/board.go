package flat

import (
	"encoding/json"
	"fmt"
	"image"

	"gridcade/games"
	"gridcade/games/snake"
	"gridcade/internal/arena"
)

// The headings, which are the same on every cell.
const (
	right arena.Heading = iota
	up
	left
	down
)

var (
	directions = [arena.Headings]image.Point{right: {1, 0}, up: {0, -1}, left: {-1, 0}, down: {0, 1}}
	actions    = [arena.Headings]games.Action{right: snake.Right, up: snake.Up, left: snake.Left, down: snake.Down}
)

// Board is a rectangle with walls round it, and an arena.Surface. Its points count
// from the top left.
type Board struct {
	size  image.Point
	moves arena.Moves
}

// NewBoard returns a board of that size.
func NewBoard(columns, rows int) *Board {
	b := &Board{image.Pt(columns, rows), make(arena.Moves, columns*rows*int(arena.Headings))}
	for i := range b.moves {
		from := arena.Pose(i)
		b.moves[i] = arena.Off
		if to := b.Point(from.Cell()).Add(b.Direction(from)); to.In(image.Rectangle{Max: b.size}) {
			b.moves[i] = b.Cell(to).Facing(from.Heading())
		}
	}
	return b
}

// BoardOf returns the board of a game that Rules started.
func BoardOf(g *arena.Game) *Board { return g.Surface().(*Board) }

// Size returns the columns and rows.
func (b *Board) Size() image.Point { return b.size }

// Point returns a cell's column and row.
func (b *Board) Point(cell arena.Cell) image.Point {
	return image.Pt(int(cell)%b.size.X, int(cell)/b.size.X)
}

// Cell returns the cell at a point of the board.
func (b *Board) Cell(p image.Point) arena.Cell { return arena.Cell(p.Y*b.size.X + p.X) }

// Direction returns the way that a pose faces, one cell long.
func (*Board) Direction(pose arena.Pose) image.Point { return directions[pose.Heading()] }

// Moves implements arena.Surface.
func (b *Board) Moves() arena.Moves { return b.moves }

// Starts puts the snakes near the corners, the first two opposite each other.
func (b *Board) Starts(seats int) ([]arena.Pose, error) {
	headings := [...]arena.Heading{right, left, down, up} // each follows the next round the board
	// Four are only equal on an oblong board as mirror images, all along its length.
	switch {
	case seats != 3 && b.size.X > b.size.Y:
		headings = [...]arena.Heading{right, left, left, right}
	case seats != 3 && b.size.X < b.size.Y:
		headings = [...]arena.Heading{down, up, down, up}
	}
	near := max(min(b.size.X, b.size.Y)/6, 2)
	far := b.size.Sub(image.Pt(near+1, near+1))
	corners := [...]image.Point{{near, near}, far, {far.X, near}, {near, far.Y}}
	starts := make([]arena.Pose, seats)
	for seat := range starts {
		starts[seat] = b.Cell(corners[seat]).Facing(headings[seat])
	}
	return starts, nil
}

// FoodQuota implements arena.Surface.
func (*Board) FoodQuota(seats int) int { return seats }

// Action implements arena.Surface.
func (*Board) Action(heading arena.Heading, turn arena.Turn) games.Action {
	return actions[(heading+arena.Heading(turn))%arena.Headings]
}

// CellJSON writes [x, y].
func (b *Board) CellJSON(cell arena.Cell) json.RawMessage {
	p := b.Point(cell)
	return fmt.Appendf(nil, "[%d,%d]", p.X, p.Y)
}

// HeadingJSON writes the name of the action that heads that way.
func (*Board) HeadingJSON(pose arena.Pose) json.RawMessage {
	return fmt.Appendf(nil, "%q", snake.Rules.Actions[actions[pose.Heading()]])
}
