// Package conquer is the screens of Deny and Conquer: getting together, the
// lobby and the match.
package conquer

import (
	"gridcade/games"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/host"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

const gameID games.ID = "conquer"

const title = "Deny and Conquer"

const rules = `Two to four players race to claim the boxes of one board.

## Hold, claim, steal
**Hold** the box under the cursor. While its ring fills, nobody else can touch it. After three seconds
it is yours. Let go or move off it sooner and it is released.

Any box that is not being held can be taken, **even from another player**.

## Winning
The first to the target wins: a **share** of the board (a half, a third or a quarter, for two, three or four
players) or a **majority** of it. When the board is full or time is up, the most boxes win.

## Getting together
One player chooses **Host** and reads out the session ID. The others choose **Join** and type it. From another
network they also need the host's address, and the host's firewall must let Gridcade in. Traffic is not encrypted.

A player who drops keeps their boxes and rejoins automatically. **Practice** is a match against bots. It needs
no network, and is the only kind of match that stops for a pause.`

// network is how the screens reach other players. Tests keep to this computer.
type network struct {
	listen func(h *host.Host, name string) error
	search client.Dialer // nil to look for the host by mDNS
}

func listenEverywhere(h *host.Host, name string) error {
	_, err := h.Listen("", name)
	return err
}

// Game describes Deny and Conquer to the arcade.
func Game() ui.Game { return gameOn(network{listen: listenEverywhere}) }

func gameOn(net network) ui.Game {
	return ui.NewGame(screen.Game{
		ID: gameID, Title: title, Blurb: "Claim and steal boxes, with friends or bots", Accent: look.Amber,
		Picture: tiles.Poster,
		Home: func(services screen.Services) screen.Screen {
			return newHome(common{Services: services, net: net, name: screen.NewNameField(services.Prefs)})
		},
		Rules:    rules,
		Hints:    func(screen.Services) hints.Sheet { return hints.Sheet{Scheme: input.Conquer, Hints: matchHints} },
		Controls: input.Conquer,
		Tables:   []storage.Table{matchTable, practiceTable},
		Columns: func(storage.Table) []widgets.ScoreColumn {
			return []widgets.ScoreColumn{widgets.RankColumn, widgets.NameColumn, widgets.WinsColumn, widgets.GamesColumn}
		},
	})
}
