package tetris

import "gridcade/games"

const (
	softDropFactor = 20
	// lockTicks is how long a piece rests before it locks.
	lockTicks = 30
)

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

// descent is what the piece in play remembers of its way down.
type descent struct {
	progress int  // towards the next row, which speed.ticks reaches
	lowest   int  // the lowest row that any of its cells has been in
	rested   int  // ticks of the lock delay used up
	restarts int  // of the lock delay, since the lowest row was reached
	landed   bool // it has had ground under it since then
	lastTurn turn // noTurn once it has moved since
}

// fall runs one tick of gravity, or of the lock delay.
func (g *Game) fall() {
	if g.resting() {
		g.descent.progress = 0
		g.descent.rested++
		if g.descent.rested >= lockTicks {
			g.lock(0)
		}
		return
	}

	gravity, points := g.rules.gravity(g.level), 0
	if g.keys.softDrop {
		gravity.rows *= softDropFactor
		points = g.rules.points.softDrop
	}
	g.descent.progress += gravity.rows
	g.score += points * g.descend(g.descent.progress/gravity.ticks)
	g.descent.progress %= gravity.ticks
}

func (g *Game) hardDrop() {
	rows := g.descend(boardRows)
	g.score += rows * g.rules.points.hardDrop
	g.lock(rows)
}

// descend lowers the piece by at most limit rows, and returns how many.
func (g *Game) descend(limit int) int {
	rows := g.board.room(g.piece, Point{Y: 1}, limit)
	if rows > 0 {
		g.place(g.piece.moved(Point{Y: rows}), noTurn)
	}
	return rows
}

// steer puts the piece where the player moved or turned it, which restarts the
// lock delay as often as the mode allows.
func (g *Game) steer(to Piece, by turn) {
	if g.descent.landed && g.descent.restarts < g.rules.lockRestarts {
		g.descent.rested = 0
		g.descent.restarts++
	}
	g.place(to, by)
}

// place is the only way in which the piece in play changes position.
func (g *Game) place(to Piece, by turn) {
	g.piece = to
	d := &g.descent
	if _, bottom := to.rows(); bottom > d.lowest {
		*d = descent{progress: d.progress, lowest: bottom}
	}
	d.landed = d.landed || g.resting()
	d.lastTurn = by
}

func (g *Game) resting() bool {
	return !g.board.fits(g.piece.moved(Point{Y: 1}))
}
