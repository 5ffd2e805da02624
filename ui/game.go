// Package ui is the arcade's window: the launcher, menus, dialogs, settings and
// scores, and the Shell through which each game shows its screens.
package ui

import (
	"encoding/json"
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/storage"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Game is all that the arcade knows of one game. Making one must cost nothing,
// because commands without a window make them too.
type Game struct {
	ID     games.ID
	Title  string
	Blurb  string // one line for the launcher
	Accent look.Accent
	// Picture paints the launcher's card, at any size.
	Picture func(*image.RGBA)
	// Home makes the game's first screen.
	Home func(*Shell) Screen

	// Rules is the game's help, in Markdown, and Keys is shown beside it.
	Rules string
	Keys  func(*Shell) []widgets.Hint

	// Tables are the score tables that the Scores screen shows even while empty.
	Tables []storage.Table
	// Columns chooses a table's columns. If nil: rank, name, score and date.
	Columns func(storage.Table) []widgets.ScoreColumn

	// Replays is nil for a game that records none.
	Replays Replays
	// Settings makes the game's page of the settings dialog. It may be nil.
	Settings func(*Shell) fyne.CanvasObject
	// Import is offered each file dropped on the window, and reports whether the
	// file is its kind. It may be nil.
	Import func(shell *Shell, path string) bool
}

// Replays is what the arcade does with a game's recordings. play.Solo provides it.
type Replays interface {
	// Summarize runs a recording with no window and returns its last state.
	Summarize(replay.File) (json.RawMessage, error)
	// Watch opens the viewer, or says why it cannot.
	Watch(*Shell, replay.File)
}

// Catalog is the games of the arcade, in the launcher's order.
type Catalog []Game

// Find returns the game with that ID.
func (c Catalog) Find(id games.ID) (Game, bool) {
	for _, game := range c {
		if game.ID == id {
			return game, true
		}
	}
	return Game{}, false
}

// ReplaysOf returns what can play a recording.
func (c Catalog) ReplaysOf(file replay.File) (Replays, error) {
	game, ok := c.Find(file.Game)
	switch {
	case !ok:
		return nil, fmt.Errorf("the replay is of an unknown game, %.40q", file.Game)
	case game.Replays == nil:
		return nil, fmt.Errorf("the game %q has no replays", game.ID)
	}
	return game.Replays, nil
}

// tables returns the game's fixed tables, then its others among those stored.
func (g Game) tables(stored []storage.Table) []storage.Table {
	tables := slices.Clone(g.Tables)
	for _, table := range stored {
		fixed := slices.ContainsFunc(g.Tables, func(t storage.Table) bool { return t.Name == table.Name })
		if table.Game == string(g.ID) && !fixed {
			tables = append(tables, table)
		}
	}
	return tables
}

func (g Game) columnsOf(table storage.Table) []widgets.ScoreColumn {
	if g.Columns != nil {
		return g.Columns(table)
	}
	return []widgets.ScoreColumn{widgets.RankColumn, widgets.NameColumn, widgets.RankedBy(table.Ranking), widgets.DateColumn}
}
