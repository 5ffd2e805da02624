// Package conquer is the first screen of Deny and Conquer, and its board.
package conquer

import (
	"slices"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

const gameID games.ID = "conquer"

const title = "Deny and Conquer"

const rules say.Message = `Two to four players race to claim the boxes of one board.

## Hold, claim, steal
**Hold** the box under the cursor. While its ring fills, nobody else can touch it. After three seconds
it is yours. Let go or move off it sooner and it is released.

Any box that is not being held can be taken, **even from another player**.

## Winning
The first to the target wins: a **share** of the board (a half, a third or a quarter, for two, three or four
players) or a **majority** of it. When the board is full or time is up, the most boxes win.

## Together
**Together** opens the lobby, for people at this computer and bots. Each has a cursor, and the mouse belongs to
the player on the keyboard's right. **Host** also opens it to the network: read out the session ID, which the others
type under **Join**. From another network they need the host's address too. Traffic is not encrypted.

A player who drops keeps their boxes and rejoins automatically. **Practice** is a match against bots, with a
table of its own.`

// Game describes Deny and Conquer to the arcade.
func Game() ui.Game { return ui.NewGame(describe()) }

func describe() screen.Game {
	return screen.Game{
		ID: gameID, Title: title, Blurb: "Claim and steal boxes, with friends or bots", Accent: look.Amber,
		Picture: tiles.Poster,
		Home:    func(s screen.Services) screen.Screen { return newHome(s) },
		Rules:   rules,
		Hints: func(screen.Services) hints.Sheet {
			return hints.Sheet{Scheme: input.Conquer, Hints: append(slices.Clip(moveHints), hints.Of("Pause", input.Pause), hints.Of("Leave", input.Back))}
		},
		Controls: input.Conquer,
		Matches:  newMatches(),
		Tables:   []storage.Table{matchTable, practiceTable},
		Columns: func(storage.Table) []widgets.ScoreColumn {
			return []widgets.ScoreColumn{widgets.RankColumn, widgets.NameColumn, widgets.WinsColumn, widgets.GamesColumn}
		},
	}
}
