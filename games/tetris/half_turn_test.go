package tetris

import (
	"fmt"
	"strings"
	"testing"
)

func TestActionsKeepTheirNumbersAndNames(t *testing.T) {
	equal(t, "actions", strings.Join(Rules.Actions, " "), "+left -left +right -right +soft -soft cw ccw drop hold half charge-left charge-right")
}

func TestInTheOpenAHalfTurnIsTwoQuarterTurns(t *testing.T) {
	for kind := I; kind <= Z; kind++ {
		for f := range facingCount {
			half, quarters := scene(t, Marathon, kind, ""), scene(t, Marathon, kind, "")
			play(half, strings.Repeat("cw ", int(f))+"half")
			play(quarters, strings.Repeat("cw ", int(f)+2))
			equal(t, fmt.Sprint(kind, " from facing ", f), half.Piece(), quarters.Piece())
		}
	}
}

func TestHalfTurnKicks(t *testing.T) {
	for name, test := range map[string]struct{ before, after string }{
		"up from north": {
			".......... ....o..... ...ooo....",
			".......... ...ooo.... ....o.....",
		},
		"down from south": {
			"....#..... ...ooo.... ....o..... ..........",
			"....#..... ....o..... ...ooo.... ..........",
		},
		"right from east": {
			"o......... oo........ o.........",
			".o........ oo........ .o........",
		},
		"left from west": {
			".........o ........oo .........o",
			"........o. ........oo ........o.",
		},
		"no second kick": {
			".......... ...#o..... ...ooo....",
			".......... ...#o..... ...ooo....",
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := scene(t, Marathon, T, test.before)
			turned := false
			g.Listen(func(e Event) { turned = e.Type == Turned })
			play(g, "half")
			wantPicture(t, g, test.after)
			equal(t, "reported a turn", turned, test.before != test.after)
		})
	}
}

func TestClassicIgnoresAHalfTurn(t *testing.T) {
	g := scene(t, Classic, T, "")
	before := g.Piece()
	play(g, "half")
	equal(t, "piece", g.Piece(), before)
}

func TestAHalfTurnRestartsTheLockDelay(t *testing.T) {
	g := scene(t, Marathon, T, onTheFloor)
	wait(g, lockTicks-1)
	play(g, "half")
	equal(t, "ticks to lock", ticksToLock(g), lockTicks)
}

func TestAHalfTurnCanBeATSpin(t *testing.T) {
	for picture, want := range map[string]Spin{
		"...#o..... ###ooo#### ####.#####": FullSpin,
		"..#o#..... ..oo...... ..#o......": MiniSpin,
		".o........ oo........ #o........": NoSpin,
	} {
		g := scene(t, Marathon, T, picture)
		last := lastClear(g)
		play(g, "half drop")
		equal(t, picture, last.Spin, want)
	}
}

func TestAHalfTurnWhileLinesVanishIsKeptForTheNextPiece(t *testing.T) {
	for script, want := range map[string]facing{
		"half": facingDown, "half half": facingUp, "half cw": facingLeft, "half hold": facingDown,
	} {
		g := scene(t, Marathon, I, "#......... oooo######")
		play(g, "drop "+script)
		wait(g, VanishTicks)
		equal(t, script, g.Piece().facing, want)
	}
}
