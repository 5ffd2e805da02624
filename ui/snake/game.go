// Package snake is Snake's screens and sounds.
package snake

import (
	"fyne.io/fyne/v2"

	"gridcade/games/snake"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/look"
	"gridcade/ui/play"
	"gridcade/ui/widgets"
)

const title = "Snake"

var table = storage.Table{Game: string(snake.Rules.ID), Name: "classic", Ranking: storage.BestPerPlayer, Size: 5}

// Game returns Snake, for the arcade's catalog.
func Game() ui.Game {
	return ui.Game{
		ID:      snake.Rules.ID,
		Title:   title,
		Blurb:   "Chase bananas and keep off your own tail",
		Accent:  look.Green,
		Picture: paintCard,
		Home:    newHome,
		Rules:   help,
		Keys:    func(*ui.Shell) []widgets.Hint { return hints() },
		Tables:  []storage.Table{table},
		Replays: solo(),
	}
}

func solo() play.Solo[snake.Options, *snake.Game] {
	return play.Solo[snake.Options, *snake.Game]{
		Rules: snake.Rules,
		Table: func(snake.Options) storage.Table { return table },
		Result: func(shell *ui.Shell, _ *snake.Game) storage.Result {
			name := shell.PlayerName()
			return storage.Result{Name: name, Ranked: name != ""}
		},
		Screen: newPlayScreen,
		Viewer: func(shell *ui.Shell, options snake.Options) play.View[*snake.Game] { return newView(shell, options) },
	}
}

var bindings = play.Bindings{
	fyne.KeyUp: play.Tap(snake.Up), fyne.KeyW: play.Tap(snake.Up),
	fyne.KeyLeft: play.Tap(snake.Left), fyne.KeyA: play.Tap(snake.Left),
	fyne.KeyDown: play.Tap(snake.Down), fyne.KeyS: play.Tap(snake.Down),
	fyne.KeyRight: play.Tap(snake.Right), fyne.KeyD: play.Tap(snake.Right),
}

func hints() []widgets.Hint {
	return []widgets.Hint{
		widgets.Keys("Steer", fyne.KeyUp, fyne.KeyLeft, fyne.KeyDown, fyne.KeyRight),
		widgets.KeysAt("or", fyne.KeyW, fyne.KeyA, fyne.KeyS, fyne.KeyD),
		widgets.Keys("Pause", fyne.KeyP, fyne.KeySpace),
		widgets.Keys("Reset", fyne.KeyEscape),
	}
}

const help = `Steer the snake to the bananas. Each bunch makes it one cell longer and a little faster.

Hitting a wall or the snake itself ends the game. **Fill the whole board to win.**

## Score

Be quick: bananas are worth 40 on the largest board and 100 on the smallest, divided by the whole seconds that you took to reach them.

Enter a name to join the table of the five best players.

## Tips

- Up to three turns wait their step, so two quick keys make a tight U-turn.
- You can follow right behind your own tail.
- The seed decides where bananas appear. Give a friend yours for a fair race.
`
