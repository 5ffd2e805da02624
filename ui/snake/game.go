// Package snake is Snake's screens and sounds.
package snake

import (
	"gridcade/games"
	"gridcade/games/snake"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/look"
	"gridcade/ui/snake/internal/art"
)

const title = "Snake"

// tables has one for each pace.
var tables = [...]storage.Table{
	games.Normal: {Game: string(snake.Rules.ID), Name: "classic", Ranking: storage.BestPerPlayer, Size: 5},
	games.Gentle: {Game: string(snake.Rules.ID), Name: "gentle", Ranking: storage.BestPerPlayer, Size: 5},
}

func tableTitle(t storage.Table) string {
	titles := map[string]say.Message{tables[games.Normal].Name: "Classic", tables[games.Gentle].Name: "Gentle (pace)", winsTable.Name: "Matches"}
	if title, known := titles[t.Name]; known {
		return say.Text(title)
	}
	return t.Name
}

func tableOf(options snake.Options) storage.Table { return tables[options.Pace] }

// Game returns Snake, for the arcade's catalog.
func Game() ui.Game {
	return ui.NewGame(screen.Game{
		ID:         snake.Rules.ID,
		Title:      title,
		Blurb:      "Chase bananas and keep off your own tail",
		Accent:     look.Green,
		Picture:    art.PaintCard,
		Home:       newHome,
		Rules:      help,
		Hints:      func(screen.Services) hints.Sheet { return hints.Sheet{Scheme: input.Snake, Hints: playHints()} },
		Controls:   input.Snake,
		Tables:     append(tables[:], winsTable),
		TableTitle: tableTitle,
		Replays:    soloGame(),
		Matches:    matches(),
	})
}

func soloGame() solo.Game[snake.Options, *snake.Game] {
	return solo.Game[snake.Options, *snake.Game]{
		Rules: snake.Rules,
		Clone: (*snake.Game).Clone,
		Table: tableOf,
		Result: func(l *solo.Loop[snake.Options, *snake.Game]) storage.Result {
			return storage.Result{Name: l.Player, Ranked: l.Player != ""}
		},
		KeepsSeed: true,
		Screen:    newPlayScreen,
		Viewer:    newReplayView,
	}
}

// steerHint has the directions in the order of WASD.
func steerHint(label say.Message) hints.Hint {
	return hints.Of(label, input.Up, input.Left, input.Down, input.Right)
}

func playHints() []hints.Hint {
	return []hints.Hint{
		steerHint("Steer"), steerHint("or (with these keys)").Second(),
		hints.Of("Pause", input.Pause), hints.Of("Menu", input.Back),
	}
}

const help say.Message = `Steer the snake to the bananas. Each bunch makes it one cell longer and a little faster.

Hitting a wall or the snake itself ends the game. **Fill the whole board to win.**

## Score

Be quick: bananas are worth 40 on the largest board and 100 on the smallest, divided by the whole seconds that you took to reach them.

Enter a name to join the table of the five best players. A game counts for the name with which it began.

## Gentle

With **Gentle** on, the snake is slow and never speeds up, and the walls are open: leave by one side and you come back by the other. Only its own body stops it. Gentle games have their own table.

## Tips

- Up to three turns are queued, so two quick turns make a tight U-turn.
- You can follow right behind your own tail.
- The seed decides where bananas appear. Give a friend yours for a fair race.

## Together

Two to four snakes share one board, and **the last one alive wins**. When the time is up, the longest does. Yours has an outline.

- A wall or any snake's body puts you out.
- When two heads meet, the longer snake goes on. If they are as long, both are out.
- A snake that is out turns into bananas.
`
