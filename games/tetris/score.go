package tetris

// Clear is what locking one piece achieved, which may be nothing.
type Clear struct {
	Lines  int
	Points int
	// The rest is for the modern modes.
	Spin       Spin
	BackToBack bool
	Combo      int // how many pieces in a row cleared lines before this one
	Emptied    bool
}

// pointsTable is how a mode scores.
type pointsTable struct {
	clear      [FullSpin + 1][5]int // by spin and lines
	levelBonus int                  // added to the level that multiplies a clear
	// bonuses turns on T-spins, back-to-back, combos and the emptied board.
	bonuses            bool
	softDrop, hardDrop int // for each row
}

var (
	classicPoints = pointsTable{
		clear:      [...][5]int{NoSpin: {0, 40, 100, 300, 1200}, FullSpin: {}},
		levelBonus: 1,
	}
	modernPoints = pointsTable{
		clear: [...][5]int{
			NoSpin:   {0, 100, 300, 500, 800},
			MiniSpin: {100, 200, 400},
			FullSpin: {400, 800, 1200, 1600},
		},
		bonuses:  true,
		softDrop: 1,
		hardDrop: 2,
	}
	emptiedPoints = [5]int{0, 800, 1200, 1800, 2000}
)

const comboPoints = 50

func (t *pointsTable) pointsFor(c Clear, level int) int {
	points := t.clear[c.Spin][c.Lines]
	if c.BackToBack {
		points += points / 2
	}
	points += comboPoints * c.Combo
	if c.Emptied {
		points += emptiedPoints[c.Lines]
	}
	return points * (level + t.levelBonus)
}

// Streak remembers earlier locks, for the bonuses that depend on them.
type Streak struct {
	Clears    int  // by consecutive pieces
	Difficult bool // the last clear was a tetris or a T-spin
}

// Extend adds a lock to the streak and marks the bonuses that it earns. A lock
// that clears nothing ends a combo, but not a back-to-back run.
func (s *Streak) Extend(c *Clear) {
	if c.Lines == 0 {
		s.Clears = 0
		return
	}
	difficult := c.Lines == 4 || c.Spin != NoSpin
	c.BackToBack, c.Combo = difficult && s.Difficult, s.Clears
	*s = Streak{Clears: s.Clears + 1, Difficult: difficult}
}

// scoreLock scores the piece just added to the board, at the level held before it.
func (g *Game) scoreLock(spin Spin) Clear {
	lines, emptied := g.board.countFullRows()
	c := Clear{Lines: lines, Spin: spin}
	if g.rules.points.bonuses {
		c.Emptied = emptied
		g.streak.Extend(&c)
	}
	c.Points = g.rules.points.pointsFor(c, g.level)
	g.score += c.Points
	g.lines += c.Lines
	g.pieces++
	return c
}
