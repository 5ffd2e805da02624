package tetris

import (
	"iter"

	"gridcade/games"
)

// turnKind says whether the piece's last move was a turn, and of what kind. That
// decides a T-spin.
type turnKind uint8

const (
	noTurn       turnKind = iota
	plainTurn             // any other turn
	lastKickTurn          // by the last kick of a quarter turn
)

// kickTable holds, for a clockwise turn out of each facing, the offsets that the
// Super Rotation System tries in order. Turning back tries their opposites.
// Y grows downwards here, where published tables have it grow upwards.
type kickTable [facingCount][5]Point

var (
	commonKicks = kickTable{
		facingUp:    {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
		facingRight: {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
		facingDown:  {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		facingLeft:  {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
	}
	kicksOfI = kickTable{
		facingUp:    {{0, 0}, {-2, 0}, {1, 0}, {-2, 1}, {1, -2}},
		facingRight: {{0, 0}, {-1, 0}, {2, 0}, {-1, -2}, {2, 1}},
		facingDown:  {{0, 0}, {2, 0}, {-1, 0}, {2, -1}, {-1, 2}},
		facingLeft:  {{0, 0}, {1, 0}, {-2, 0}, {1, 2}, {-2, -1}},
	}
)

// halfKicks holds the one kick of a half turn out of each facing: a cell in the
// direction that the piece faced.
var halfKicks = [facingCount]Point{
	facingUp:    {0, -1},
	facingRight: {1, 0},
	facingDown:  {0, 1},
	facingLeft:  {-1, 0},
}

// The turns, as changes of facing.
const (
	clockwise        facing = 1
	halfCircle       facing = 2
	counterClockwise facing = 3
)

// Turns yields, in order, the places that a turn tries; the first that fits is
// taken. With each it says whether that is the last kick of a quarter turn. An O
// covers the same cells in every facing, so it never kicks.
func (p Piece) Turns(turn games.Action) iter.Seq2[Piece, bool] {
	return func(yield func(Piece, bool) bool) {
		if turn == TurnHalf {
			if turned := p.turned(halfCircle); yield(turned, false) {
				yield(turned.Moved(halfKicks[p.facing]), false)
			}
			return
		}
		table := &commonKicks
		if p.Kind == I {
			table = &kicksOfI
		}
		turned, kicks, sign := p.turned(clockwise), table[p.facing], 1
		if turn == TurnCounterClockwise {
			turned = p.turned(counterClockwise)
			kicks, sign = table[turned.facing], -1
		}
		for i, kick := range kicks {
			if !yield(turned.Moved(Point{sign * kick.X, sign * kick.Y}), i == len(kicks)-1) {
				return
			}
		}
	}
}

// rotate turns the piece in play, if it or one of its kicks fits.
func (g *Game) rotate(turn games.Action) {
	if turn == TurnHalf && !g.rules.halfTurns {
		return
	}
	for to, lastKick := range g.piece.Turns(turn) {
		if !g.board.fits(to) {
			continue
		}
		by := plainTurn
		if lastKick {
			by = lastKickTurn
		}
		g.moveByPlayer(to, by)
		g.emit(Event{Type: Turned})
		return
	}
}

// Spin says whether a lock was a T-spin.
type Spin uint8

// The kinds of T-spin.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// detectSpin judges the piece about to lock.
func (g *Game) detectSpin() Spin {
	if !g.rules.points.bonuses || g.fallState.lastTurn == noTurn {
		return NoSpin
	}
	return g.piece.Spin(g.board.solid, g.fallState.lastTurn == lastKickTurn)
}

// Spin judges a piece that has just been turned. A T has spun if three corners of
// its box are solid. The spin is a mini unless both corners beside its point are
// solid, or the turn took the last kick.
func (p Piece) Spin(solid func(Point) bool, lastKick bool) Spin {
	if p.Kind != T {
		return NoSpin
	}
	// Clockwise from the top left, so that corner(0) and corner(1) are beside the point.
	corners := [facingCount]Point{{0, 0}, {2, 0}, {2, 2}, {0, 2}}
	corner := func(n facing) bool { return solid(p.corner.plus(corners[(p.facing+n)%facingCount])) }
	switch {
	case corner(0) && corner(1) && (corner(2) || corner(3)):
		return FullSpin
	case !corner(2) || !corner(3) || !corner(0) && !corner(1):
		return NoSpin
	case lastKick:
		return FullSpin
	default:
		return MiniSpin
	}
}
