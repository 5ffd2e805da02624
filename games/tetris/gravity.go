package tetris

import "gridcade/games"

// lockTicks is how long a piece rests before it locks.
const lockTicks = 30

// speed is an exact rate of falling: so many rows in so many ticks.
type speed struct{ rows, ticks int }

// classicGravity is level × 1.5 rows a second.
func classicGravity(level int) speed {
	return speed{rows: 3 * level, ticks: 2 * games.TicksPerSecond}
}

// rowTimes holds, from level 1, the ticks that a million rows take when each
// takes (0.8 − 0.007×(level−1))^(level−1) seconds.
var rowTimes = [...]int{
	60_000_000, 47_580_000, 37_067_760, 28_363_748, 21_311_816,
	15_720_213, 11_380_635, 8_084_084, 5_632_935, 3_849_095,
	2_578_575, 1_693_061, 1_089_200, 686_361, 423_517,
	255_813, 151_205, 87_428, 49_434, 27_324,
}

func modernGravity(level int) speed {
	return speed{rows: 1_000_000, ticks: rowTimes[level-1]}
}

// raceGravity stays at level 1.
func raceGravity(int) speed { return modernGravity(1) }

// fallState tracks the gravity and the lock delay of the piece in play.
type fallState struct {
	progress int      // grows by speed.rows a tick; at speed.ticks the piece falls a row
	lowest   int      // the lowest row that any of its cells has been in
	rested   int      // ticks of the lock delay used up
	restarts int      // of the lock delay, since the lowest row was reached
	landed   bool     // it has rested on something since the lowest row was reached
	lastTurn turnKind // noTurn unless its last move was a turn
}

// tickGravity runs one tick of gravity, or of the lock delay.
func (g *Game) tickGravity() {
	if g.resting() {
		g.fallState.progress = 0
		g.fallState.rested++
		if g.fallState.rested >= lockTicks {
			g.lock(0)
		}
		return
	}

	gravity, points := g.rules.gravity(g.level), 0
	if g.keys.softDrop {
		gravity.rows *= g.keys.sdf
		if g.keys.sdf == 0 {
			gravity.rows = boardRows * gravity.ticks
		}
		points, g.finesse.softDropped = g.rules.points.softDrop, true
	}
	g.fallState.progress += gravity.rows
	g.score += points * g.lower(g.fallState.progress/gravity.ticks)
	g.fallState.progress %= gravity.ticks
}

func (g *Game) hardDrop() {
	rows := g.lower(boardRows)
	g.score += rows * g.rules.points.hardDrop
	g.lock(rows)
}

// lower moves the piece down by at most limit rows, and returns how many.
func (g *Game) lower(limit int) int {
	rows := g.board.freeSteps(g.piece, Point{Y: 1}, limit)
	if rows > 0 {
		g.place(g.piece.Moved(Point{Y: rows}), noTurn)
	}
	return rows
}

// moveByPlayer puts the piece where the player moved or turned it, which restarts the
// lock delay as often as the mode allows.
func (g *Game) moveByPlayer(to Piece, by turnKind) {
	if g.fallState.landed && g.fallState.restarts < g.rules.lockRestarts {
		g.fallState.rested = 0
		g.fallState.restarts++
	}
	g.place(to, by)
}

// place is the only way in which the piece in play changes position.
func (g *Game) place(to Piece, by turnKind) {
	g.piece = to
	d := &g.fallState
	if _, bottom := to.rows(); bottom > d.lowest {
		*d = fallState{progress: d.progress, lowest: bottom}
	}
	d.landed = d.landed || g.resting()
	d.lastTurn = by
}

func (g *Game) resting() bool {
	return !g.board.fits(g.piece.Moved(Point{Y: 1}))
}
