package tetris

// Kind is one of the seven pieces, Garbage, or None for an empty cell.
type Kind uint8

// The pieces, named for the letters that they resemble.
const (
	None Kind = iota
	I
	J
	L
	O
	S
	T
	Z
	// Garbage is a cell that rose from below. It is never a piece, and has no shape.
	Garbage
)

const kindLetters = ".IJLOSTZG"

// String returns the piece's letter, or "." for None.
func (k Kind) String() string { return kindLetters[k : k+1] }

// MarshalText writes the kind as its letter.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// Shape returns the cells of the piece as it enters: flat side down, in rows 0
// and 1, from column 0.
func (k Kind) Shape() [4]Point { return shapes[k][facingUp] }

// Point is a cell, counted rightwards and down from the top left visible one.
type Point struct{ X, Y int }

func (p Point) plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// facing counts a piece's clockwise quarter turns.
type facing uint8

const (
	facingUp facing = iota
	facingRight
	facingDown
	facingLeft
	facingCount
)

// boxes gives each piece's cells inside the square in which it turns.
var boxes = [...]struct {
	side  int
	cells [4]Point
}{
	I: {4, [4]Point{{0, 1}, {1, 1}, {2, 1}, {3, 1}}},
	J: {3, [4]Point{{0, 0}, {0, 1}, {1, 1}, {2, 1}}},
	L: {3, [4]Point{{2, 0}, {0, 1}, {1, 1}, {2, 1}}},
	O: {2, [4]Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
	S: {3, [4]Point{{1, 0}, {2, 0}, {0, 1}, {1, 1}}},
	T: {3, [4]Point{{1, 0}, {0, 1}, {1, 1}, {2, 1}}},
	Z: {3, [4]Point{{0, 0}, {1, 0}, {1, 1}, {2, 1}}},
}

var shapes = shapesInEveryFacing()

func shapesInEveryFacing() (turned [len(boxes)][facingCount][4]Point) {
	for kind, box := range boxes {
		for f := range facingCount {
			turned[kind][f] = box.cells
			for i, cell := range box.cells {
				box.cells[i] = Point{box.side - 1 - cell.Y, cell.X}
			}
		}
	}
	return turned
}

// Piece is a piece at a place on the board. Its Kind is None if there is none.
type Piece struct {
	Kind   Kind
	facing facing
	corner Point // the top left of its box
}

// Entry returns the piece as it enters: in the top two rows, centred, rounding left.
func (k Kind) Entry() Piece {
	return Piece{Kind: k, corner: Point{X: (Columns - boxes[k].side) / 2}}
}

// Cells returns the four cells that the piece covers.
func (p Piece) Cells() [4]Point {
	cells := shapes[p.Kind][p.facing]
	for i := range cells {
		cells[i] = cells[i].plus(p.corner)
	}
	return cells
}

// Moved returns the piece that many cells further right and down.
func (p Piece) Moved(by Point) Piece {
	p.corner = p.corner.plus(by)
	return p
}

func (p Piece) turned(by facing) Piece {
	p.facing = (p.facing + by) % facingCount
	return p
}

// rows returns the highest and the lowest row that the piece is in.
func (p Piece) rows() (top, bottom int) {
	c := p.Cells()
	return min(c[0].Y, c[1].Y, c[2].Y, c[3].Y), max(c[0].Y, c[1].Y, c[2].Y, c[3].Y)
}
