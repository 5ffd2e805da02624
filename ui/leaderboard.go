package ui

import (
	"errors"

	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui/widgets"
)

// Leaderboard is a score table that reads the store, with Watch and Export on
// the rows of a solo game. Its Table is the object to show.
type Leaderboard struct {
	Table      *widgets.ScoreTable
	shell      *Shell
	ownColumns []widgets.ScoreColumn
}

// NewLeaderboard makes a leaderboard that is blank until Load. Without columns
// of its own, it shows those of the table's game.
func (s *Shell) NewLeaderboard(columns ...widgets.ScoreColumn) *Leaderboard {
	return &Leaderboard{Table: widgets.NewScoreTable(columns...), shell: s, ownColumns: columns}
}

// Load shows a table, and marks the player's own row: the result with own's ID,
// or in a table of players the one with own's name. A player outside such a
// table gets a row below it.
func (l *Leaderboard) Load(table storage.Table, own storage.Result) {
	byPlayer := table.Ranking == storage.BestPerPlayer || table.Ranking == storage.MostWins
	l.Table.Places, l.Table.Spare = table.Size, 0
	if byPlayer {
		l.Table.Spare = 1
	}
	Load(l.shell, func(store *storage.Store) ([]storage.Row, error) {
		rows, err := store.Top(table)
		if err != nil || !byPlayer || own.Name == "" {
			return rows, err
		}
		standing, err := store.Standing(table, own.Name)
		if errors.Is(err, storage.ErrNotFound) {
			return rows, nil
		}
		if own.ID = standing.ID; standing.Rank > len(rows) {
			rows = append(rows, standing)
		}
		return rows, err
	}, func(rows []storage.Row, err error) {
		if err != nil {
			l.Table.SetError(err)
			return
		}
		l.arrange(table)
		l.Table.SetRows(rows, own.ID)
	})
}

func (l *Leaderboard) arrange(table storage.Table) {
	game, _ := l.shell.Games.Find(games.ID(table.Game))
	if l.ownColumns == nil {
		l.Table.Columns = game.columnsOf(table)
	}
	l.Table.Actions = nil
	if game.Replays != nil {
		l.Table.Actions = []widgets.RowAction{
			{Name: "Watch", Icon: theme.MediaPlayIcon(), Do: l.shell.watchRow},
			{Name: "Export", Icon: theme.DownloadIcon(), Do: func(row storage.Row) { l.shell.exportRow(table, row) }},
		}
	}
}
