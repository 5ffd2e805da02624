package tetris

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

// rotate turns the piece by a quarter, if it or one of its kicks fits. An O
// covers the same cells in every facing, so it never kicks.
func (g *Game) rotate(way facing) {
	table := &commonKicks
	if g.piece.Kind == I {
		table = &kicksOfI
	}
	turned := g.piece.turned(way)
	kicks, sign := table[g.piece.facing], 1
	if way == counterClockwise {
		kicks, sign = table[turned.facing], -1
	}

	for i, kick := range kicks {
		by := plainTurn
		if i == len(kicks)-1 {
			by = lastKickTurn
		}
		if g.tryTurn(turned.moved(Point{sign * kick.X, sign * kick.Y}), by) {
			return
		}
	}
}

// rotateHalf turns the piece by 180°, if it fits in place or after its kick.
func (g *Game) rotateHalf() {
	if !g.rules.halfTurns {
		return
	}
	turned := g.piece.turned(halfCircle)
	if !g.tryTurn(turned, plainTurn) {
		g.tryTurn(turned.moved(halfKicks[g.piece.facing]), plainTurn)
	}
}

// tryTurn puts the turned piece in play, and reports whether it had room.
func (g *Game) tryTurn(to Piece, by turnKind) bool {
	if !g.board.fits(to) {
		return false
	}
	g.moveByPlayer(to, by)
	g.emit(Event{Type: Turned})
	return true
}

// Spin says whether a lock was a T-spin.
type Spin uint8

// The kinds of T-spin.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// detectSpin judges the piece about to lock. A T that was just turned has spun if
// three corners of its box are solid. The spin is a mini unless both corners
// beside its point are solid, or the turn took the last kick.
func (g *Game) detectSpin() Spin {
	if !g.rules.points.bonuses || g.piece.Kind != T || g.fallState.lastTurn == noTurn {
		return NoSpin
	}
	// Clockwise from the top left, so that solid(0) and solid(1) are beside the point.
	corners := [facingCount]Point{{0, 0}, {2, 0}, {2, 2}, {0, 2}}
	solid := func(n facing) bool {
		return g.board.solid(g.piece.corner.plus(corners[(g.piece.facing+n)%facingCount]))
	}
	switch {
	case solid(0) && solid(1) && (solid(2) || solid(3)):
		return FullSpin
	case !solid(2) || !solid(3) || !solid(0) && !solid(1):
		return NoSpin
	case g.fallState.lastTurn == lastKickTurn:
		return FullSpin
	default:
		return MiniSpin
	}
}
