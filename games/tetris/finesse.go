package tetris

import "gridcade/games"

// finesse judges how directly each piece was brought to its place.
type finesse struct {
	presses          int // of left, right and the turns, for the piece in play or the one to come
	softDropped      bool
	faults           int
	keys, keysAtLock int // presses of any key, in all
}

// judge counts a fault if the piece that locks took more presses than it needed.
func (f *finesse) judge(piece Piece) {
	if !f.softDropped && f.presses > fewestPresses[piece.footprint()] {
		f.faults++
	}
	f.keysAtLock = f.keys
	f.forgetPiece()
}

func (f *finesse) forgetPiece() { f.presses, f.softDropped = 0, false }

// countPress counts a key that has been pressed, whether or not it moves anything.
func (g *Game) countPress(action games.Action) {
	switch action {
	case ReleaseLeft, ReleaseRight, ReleaseSoftDrop:
		return
	case PressLeft, PressRight, ChargeLeft, ChargeRight, TurnClockwise, TurnCounterClockwise:
		g.finesse.presses++
	case TurnHalf:
		if g.rules.halfTurns {
			g.finesse.presses++
		}
	case PressSoftDrop:
		g.finesse.softDropped = g.piece.Kind != None
	}
	g.finesse.keys++
}

// footprint has a bit for each cell of a piece, as if it were in the top row. So it
// is the same for the facings of I, O, S and Z that look alike.
type footprint uint64

func (p Piece) footprint() (f footprint) {
	top, _ := p.rows()
	for _, cell := range p.Cells() {
		f |= 1 << ((cell.Y-top)*Columns + cell.X)
	}
	return f
}

var fewestPresses = searchFewestPresses()

// searchFewestPresses walks an empty board breadth first, from where each piece enters.
func searchFewestPresses() map[footprint]int {
	fewest, seen := map[footprint]int{}, map[Piece]bool{}
	var reached []Piece
	for kind := I; kind <= Z; kind++ {
		reached = append(reached, kind.Entry())
	}
	for presses := 0; len(reached) > 0; presses++ {
		var next []Piece
		for _, piece := range reached {
			if piece.corner.Y = 0; seen[piece] {
				continue
			}
			seen[piece] = true
			if _, known := fewest[piece.footprint()]; !known {
				fewest[piece.footprint()] = presses
			}
			next = append(next, onePressFrom(piece)...)
		}
		reached = next
	}
	return fewest
}

// onePressFrom returns where a tap, a hold or a quarter turn leads on an empty board.
func onePressFrom(piece Piece) (places []Piece) {
	empty := board{height: maxRows}
	for _, direction := range []int{-1, 1} {
		room := empty.freeSteps(piece, Point{X: direction}, Columns)
		places = append(places, piece.Moved(Point{X: direction * min(room, 1)}), piece.Moved(Point{X: direction * room}))
	}
	for _, turn := range []games.Action{TurnClockwise, TurnCounterClockwise} {
		for turned := range piece.Turns(turn) {
			if empty.fits(turned) {
				places = append(places, turned)
				break
			}
		}
	}
	return places
}
