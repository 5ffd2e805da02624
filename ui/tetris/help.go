package tetris

import (
	"gridcade/ui"
	"gridcade/ui/widgets"
)

const rules = `Move and turn the falling pieces so that they fill whole lines, which vanish. The game is over when the
stack reaches the top. A piece locks half a second after it lands, or at once with a hard drop.

## Classic
One, two, three or four lines score **40, 100, 300 or 1,200**, times one more than your level. Every 5,000 points
bring a new level, and pieces fall faster.

## Marathon, Sprint and Ultra
Clear 150 lines, race through 40, or score for two minutes. A ghost shows where the piece will land, and **hold**
puts it aside for later. Moving or turning a landed piece buys more time, up to 15 times. A new level comes every
ten lines and multiplies these points:

- **Lines:** 100, 300, 500 or 800.
- **T-spin:** turn a T into a slot with three of its corners filled. 400 with no line, then 800, 1,200 or 1,600; a mini scores 100, 200 or 400.
- **Back-to-back:** half as much again for a tetris or T-spin clear that follows another.
- **Combo:** 50 more for each further piece in a row that clears.
- **All clear:** 800 to 2,000 more for emptying the board.

Their keys, and how those repeat, are yours to change in Settings.`

// keysInForce lists the keys of the game being played, or else of the next.
func keysInForce(shell *ui.Shell) []widgets.Hint {
	if screen, playing := shell.Screen().(*playScreen); playing {
		return screen.keymap.hints()
	}
	return keymapFor(shell, chosenMode(shell)).hints()
}
