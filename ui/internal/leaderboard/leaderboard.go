// Package leaderboard fills score tables from the store.
package leaderboard

import (
	"errors"

	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/widgets"
)

// Source makes leaderboards.
type Source struct {
	Store *background.Store
	// Columns and Actions say how a table's game shows it, and what its rows offer.
	Columns func(storage.Table) []widgets.ScoreColumn
	Actions func(storage.Table) []widgets.RowAction
}

// Board is a score table that reads the store. Its Table is the object to show.
type Board struct {
	Table      *widgets.ScoreTable
	source     Source
	ownColumns bool
}

// New makes a board that is blank until Load. Without columns of its own, it
// shows those of the table's game.
func (s Source) New(columns ...widgets.ScoreColumn) *Board {
	return &Board{Table: widgets.NewScoreTable(columns...), source: s, ownColumns: columns != nil}
}

// Load shows a table, and marks the player's own row: the result with own's ID,
// or in a table of players the one with own's name. A player outside such a
// table gets a row below it.
func (b *Board) Load(table storage.Table, own storage.Result) {
	byPlayer := table.Ranking == storage.BestPerPlayer || table.Ranking == storage.MostWins
	b.Table.Places, b.Table.Spare = table.Size, 0
	if byPlayer {
		b.Table.Spare = 1
	}
	background.Load(b.source.Store, func(store *storage.Store) ([]storage.Row, error) {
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
			b.Table.SetError(err)
			return
		}
		if !b.ownColumns {
			b.Table.Columns = b.source.Columns(table)
		}
		b.Table.Actions = b.source.Actions(table)
		b.Table.SetRows(rows, own.ID)
	})
}
