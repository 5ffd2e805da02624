package tetris

import (
	"fmt"
	"math"
	"testing"
)

func TestClassicPiecesFallAtOneAndAHalfRowsASecondALevel(t *testing.T) {
	for level := 1; level <= 99; level++ {
		for script, factor := range map[string]int{"": 1, "+soft": 20, "+soft -soft": 1} {
			g := scene(t, Classic, O, "")
			g.level = level
			play(g, script)
			for tick := 1; !g.resting(); tick++ {
				g.Tick()
				want := min(16, int(float64(tick*level*factor)*1.5/60))
				equal(t, fmt.Sprintf("level %d %q, tick %d", level, script, tick), g.piece.corner.Y, want)
			}
			equal(t, "score", g.Score(), 0)
		}
	}
}

func TestModernRowTimesFollowTheFormula(t *testing.T) {
	for level := 1; level <= 20; level++ {
		seconds := math.Pow(0.8-0.007*float64(level-1), float64(level-1))
		g := scene(t, Marathon, O, "")
		g.level = level
		equal(t, fmt.Sprint("table at level ", level), rowTimes[level-1], int(math.Round(seconds*60e6)))
		equal(t, fmt.Sprint("ticks at level ", level), ticksToLock(g), int(math.Ceil(18*seconds*60))+30)
	}
}

func TestSprintGravityStaysAtLevelOne(t *testing.T) {
	g := scene(t, Sprint, O, "")
	g.level = 4
	equal(t, "ticks", ticksToLock(g), 18*60+30)
}

func TestDropPoints(t *testing.T) {
	g := scene(t, Marathon, O, "")
	play(g, "+soft")
	wait(g, 15)
	equal(t, "rows in 15 ticks", g.piece.corner.Y, 5)
	equal(t, "soft drop", g.Score(), 5)
	g.level = 7
	play(g, "drop")
	equal(t, "and hard drop, whatever the level", g.Score(), 5+2*13)

	g = scene(t, Classic, O, "")
	play(g, "drop")
	equal(t, "classic hard drop", g.Score(), 0)
	equal(t, "pieces locked at once", g.Pieces(), 1)
	equal(t, "the next is in play at once", g.Piece().Kind != None, true)
}

func TestEachPieceStartsItsFallAfresh(t *testing.T) {
	g := scene(t, Classic, O, "")
	wait(g, 39)
	play(g, "drop")
	wait(g, 39)
	equal(t, "row", g.piece.corner.Y, 0)
}

const onTheFloor = `
	....o.....
	...ooo....`

func TestLockDelay(t *testing.T) {
	for name, test := range map[string]struct {
		mode   Mode
		script string
		want   int
	}{
		"untouched":              {Classic, "", 10},
		"soft drop is no faster": {Classic, "+soft", 10},
		"classic move":           {Classic, "left", 10},
		"classic turn":           {Classic, "cw", 10},
		"modern move":            {Marathon, "left", 30},
		"modern turn":            {Marathon, "cw", 30},
	} {
		g := scene(t, test.mode, T, onTheFloor)
		wait(g, 20)
		play(g, test.script)
		equal(t, name, ticksToLock(g), test.want)
	}
}

func TestABlockedMoveDoesNotRestartTheLockDelay(t *testing.T) {
	g := scene(t, Marathon, I, "oooo......")
	wait(g, 20)
	play(g, "left")
	equal(t, "ticks", ticksToLock(g), 10)
}

func TestAPieceNeverLocksInMidAir(t *testing.T) {
	g := scene(t, Classic, T, onTheFloor)
	wait(g, 29)
	play(g, "cw ccw") // kicked up a row, then flat again above the floor
	equal(t, "a row's fall, then the one tick left", ticksToLock(g), 40+1)
}

func TestANewLowestRowRestartsTheLockDelay(t *testing.T) {
	g := scene(t, Classic, I, `
		...oooo...
		####......`)
	wait(g, 29)
	play(g, "right")
	equal(t, "ticks", ticksToLock(g), 40+30)
}

func shuffle(g *Game, moves int) {
	for i := range moves {
		wait(g, 20)
		play(g, [...]string{"left", "right"}[i%2])
	}
}

func TestModernLockDelayRestartsFifteenTimes(t *testing.T) {
	for moves, want := range map[int]int{15: 30, 16: 10} {
		g := scene(t, Marathon, T, onTheFloor)
		shuffle(g, moves)
		equal(t, "pieces", g.Pieces(), 0)
		equal(t, fmt.Sprint("ticks after move ", moves), ticksToLock(g), want)
	}
}

func TestRestartsAreCountedAfreshAtANewLowestRow(t *testing.T) {
	g := scene(t, Marathon, I, `
		.oooo.....
		##........`)
	shuffle(g, 14)
	play(g, "right right right")
	wait(g, 60)
	shuffle(g, 15)
	equal(t, "pieces", g.Pieces(), 0)
	equal(t, "ticks", ticksToLock(g), 30)
}

func TestMovesBeforeLandingUseNoRestarts(t *testing.T) {
	g := scene(t, Marathon, I, `
		....oooo..
		###.......`)
	for range 10 {
		play(g, "right left")
	}
	play(g, "left left")
	shuffle(g, 15)
	equal(t, "pieces", g.Pieces(), 0)
	equal(t, "ticks", ticksToLock(g), 30)
}
