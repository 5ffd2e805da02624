package tetris

import (
	"slices"

	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
)

const rules say.Message = `Move and turn the falling pieces so that they fill whole lines, which vanish. The game is over when the
stack reaches the top. A piece locks half a second after it lands, or at once with a hard drop.

## Classic
One, two, three or four lines score **40, 100, 300 or 1,200**, times one more than your level. Every 5,000 points
bring a new level, and pieces fall faster.

## Marathon, Sprint, Ultra and Dig
Clear 150 lines from any level up to 15, race through 40, score for two minutes, or dig out 10, 18 or 100 grey rows.
A ghost shows where the piece will land, and **hold**
puts it aside for later. Moving or turning a landed piece buys more time, up to 15 times. A new level comes every
ten lines and multiplies these points:

- **Lines:** 100, 300, 500 or 800.
- **T-spin:** turn a T into a slot with three of its corners filled. 400 with no line, then 800, 1,200 or 1,600; a mini scores 100, 200 or 400.
- **Back-to-back:** half as much again for a tetris or T-spin clear that follows another.
- **Combo:** 50 more for each further piece in a row that clears.
- **All clear:** 800 to 2,000 more for emptying the board.

## For those who race
- A direction held through the countdown repeats from the first moment, and **Restart** works in play and on the result.
- Sprint and Dig clear lines with no delay. At each clear they show how far ahead of the table's best game you are, or behind.
- A **finesse fault** is a piece that took more moves and turns than it needed. Holding left or right is one move, and a soft-dropped piece is not judged.
- Settings has the keys and the handling: DAS, ARR and the speed of a soft drop.

## Together
Two to four boards get the same pieces, and the last one standing wins. Clears send rows of garbage to each rival in turn:

- **Lines:** 1 row for two, 2 for three and 4 for four.
- **T-spin:** 2 rows for each line.
- **Back-to-back** adds 1, a **combo** up to 5, and an **all clear** sends 10.

Rows sent to you wait on the meter beside your well. Once bright, they rise when a piece of yours clears nothing.
Your own attack cancels them first. A **handicap** makes each attack on a player that many rows smaller.`

// sideHints has few and narrow rows, since their room beside the well is at its cost.
var sideHints = append(slices.Clip(moveHints), hints.Of("Pause", input.Pause).Brief(), hints.Of("Restart", input.Restart).Brief())

var moveHints = []hints.Hint{
	hints.Of("Move", input.Left, input.Right),
	hints.Of("Turn (rotate a piece)", input.TurnCounterClockwise, input.TurnClockwise),
	hints.Of("Half turn", input.TurnHalf).Brief(),
	hints.Of("Soft drop", input.Down).Brief(),
	hints.Of("Hard drop", input.HardDrop).Brief(),
	hints.Of("Hold (a piece)", input.Hold).Brief(),
}

// helpHints lists the controls of the game being played, or else of the next.
func helpHints(services screen.Services) hints.Sheet {
	scheme := schemeOf(chosenMode(services.Prefs))
	if game, playing := services.Navigator.Current().(*playScreen); playing {
		scheme = game.Controls
	}
	return hints.Sheet{Scheme: scheme, Hints: []hints.Hint{
		hints.Of("Move", input.Left, input.Right),
		hints.Of("Turn right (rotate a piece)", input.TurnClockwise), hints.Of("Turn left (rotate a piece)", input.TurnCounterClockwise),
		hints.Of("Half turn", input.TurnHalf), hints.Of("Soft drop", input.Down), hints.Of("Hard drop", input.HardDrop),
		hints.Of("Hold (a piece)", input.Hold), hints.Of("Pause", input.Pause), hints.Of("Restart", input.Restart),
		hints.Of("Menu", input.Back),
	}}
}
