package field

import (
	"cmp"
	"slices"

	"gridcade/games"
	"gridcade/games/tetris"
)

const facings = 4

// Piece is a piece whose leftmost cell is in column X and whose lowest is in row Y.
type Piece struct {
	Kind   tetris.Kind
	Facing uint8 // clockwise quarter turns
	X, Y   int8
}

// Move is a piece at rest, and how it came there. Of the facings that cover the same
// cells it has the first, so that equal moves compare equal.
type Move struct {
	Piece
	Spin tetris.Spin
}

// Cell is a column and a row.
type Cell struct{ X, Y int }

// shape is one facing of a kind. All of it is learnt from the engine's own pieces.
type shape struct {
	cells         [4]Cell // from X and Y, sorted
	width, height int
	sameAs        uint8 // the first facing with these cells
	// The piece turned to this facing where it enters, as both packages write it.
	entry  Piece
	engine tetris.Piece
	kicks  [len(turns)][]kick
}

type kick struct {
	facing uint8
	dx, dy int8
	last   bool
}

var (
	turns  = [...]games.Action{tetris.TurnClockwise, tetris.TurnCounterClockwise, tetris.TurnHalf}
	shapes [tetris.Z + 1][facings]shape
)

func init() {
	for kind := tetris.I; kind <= tetris.Z; kind++ {
		learnCells(kind)
		for facing := range shapes[kind] {
			shapes[kind][facing].learnKicks()
		}
	}
}

func learnCells(kind tetris.Kind) {
	piece := kind.Entry()
	for facing := range uint8(facings) {
		s := &shapes[kind][facing]
		cells, corner := fromCorner(cellsOf(piece))
		s.cells, s.engine = cells, piece
		s.entry = Piece{kind, facing, int8(corner.X), int8(corner.Y)}
		s.sameAs = uint8(facingWith(kind, cells))
		for _, cell := range cells {
			s.width, s.height = max(s.width, cell.X+1), max(s.height, cell.Y+1)
		}
		for unkicked := range piece.Turns(tetris.TurnClockwise) {
			piece = unkicked
			break
		}
	}
}

func (s *shape) learnKicks() {
	for i, turn := range turns {
		for kicked, last := range s.engine.Turns(turn) {
			to := PieceOf(kicked)
			s.kicks[i] = append(s.kicks[i], kick{to.Facing, to.X - s.entry.X, to.Y - s.entry.Y, last})
		}
	}
}

// PieceOf converts one of the engine's pieces.
func PieceOf(piece tetris.Piece) Piece {
	_, corner := fromCorner(cellsOf(piece))
	p := Piece{Kind: piece.Kind, X: int8(corner.X), Y: int8(corner.Y)}
	for p.Facing < facings-1 && p.inEngine() != piece {
		p.Facing++
	}
	return p
}

// Covering returns the piece of a kind that has those cells, if a board can hold one.
func Covering(kind tetris.Kind, cells [4]Cell) (Piece, bool) {
	cells, corner := fromCorner(cells)
	facing := facingWith(kind, cells)
	if facing < 0 || corner.X < 0 || corner.X >= tetris.Columns || corner.Y < 0 || corner.Y >= Rows {
		return Piece{}, false
	}
	return Piece{kind, uint8(facing), int8(corner.X), int8(corner.Y)}, true
}

// Cells returns the cells that the piece covers.
func (p Piece) Cells() [4]Cell {
	cells := p.shape().cells
	for i, cell := range cells {
		cells[i] = Cell{cell.X + int(p.X), cell.Y + int(p.Y)}
	}
	return cells
}

// Resting returns the move that locks the piece where it is, with no spin.
func (p Piece) Resting() Move {
	p.Facing = p.shape().sameAs
	return Move{Piece: p}
}

func (p Piece) shape() *shape { return &shapes[p.Kind][p.Facing] }

func (p Piece) inEngine() tetris.Piece {
	s := p.shape()
	return s.engine.Moved(tetris.Point{X: int(p.X - s.entry.X), Y: int(s.entry.Y - p.Y)})
}

func facingWith(kind tetris.Kind, cells [4]Cell) int {
	return slices.IndexFunc(shapes[kind][:], func(s shape) bool { return s.cells == cells })
}

func cellsOf(piece tetris.Piece) (cells [4]Cell) {
	for i, p := range piece.Cells() {
		cells[i] = Cell{p.X, Visible - 1 - p.Y}
	}
	return cells
}

// fromCorner sorts cells, and counts them from the bottom left of the box around them.
func fromCorner(cells [4]Cell) (relative [4]Cell, corner Cell) {
	corner = cells[0]
	for _, cell := range cells {
		corner = Cell{min(corner.X, cell.X), min(corner.Y, cell.Y)}
	}
	for i, cell := range cells {
		relative[i] = Cell{cell.X - corner.X, cell.Y - corner.Y}
	}
	slices.SortFunc(relative[:], func(a, b Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	return relative, corner
}
