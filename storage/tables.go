package storage

import (
	"bytes"
	"cmp"
	"slices"
)

// Table describes a table of results. Game and Name, which may be any text,
// identify it. It keeps the Ranking that its first result was added with.
type Table struct {
	Game, Name string
	Ranking    Ranking
	Size       int // how many rows it shows
}

// Row is a result as a table shows it.
type Row struct {
	Result
	Rank        int // from 1; 0 in a history
	HasReplay   bool
	Wins, Games int // in a MostWins table, where Result is the player's latest
}

// Totals sums every game played for a table, ranked or not.
type Totals struct{ Games, Ticks int }

// Top returns a table's best rows, at most table.Size.
func (s *Store) Top(table Table) ([]Row, error) {
	return read(s, func(t *txn) []Row {
		stored := t.table(table)
		var rows []Row
		for i, id := range t.topIDs(stored) {
			row := t.result(stored, id)
			if stored.Ranking == MostWins {
				row = t.playerRow(stored, t.player(stored.playerKey(row.Name)))
			}
			row.Rank = i + 1
			rows = append(rows, row)
		}
		return rows
	})
}

func (t *txn) topIDs(table storedTable) []ResultID {
	var ids []ResultID
	for key := range t.scan(ranksBucket, table.key) {
		if len(ids) >= table.Size {
			break
		}
		ids = append(ids, idAtEnd(key))
	}
	return ids
}

// Standing returns a player's row in a BestPerPlayer or MostWins table, however
// far down it is, or ErrNotFound. For a player who is in the table, its cost
// grows only with the players ahead.
func (s *Store) Standing(table Table, name string) (Row, error) {
	row, err := read(s, func(t *txn) Row {
		stored := t.table(table)
		player := t.player(stored.playerKey(t.spelling(stored, name)))
		if player.Games == 0 {
			return Row{}
		}
		row := t.playerRow(stored, player)
		own := stored.rankKey(row)
		for key := range t.scan(ranksBucket, stored.key) {
			if row.Rank++; bytes.Equal(key, own) {
				break
			}
		}
		return row
	})
	if err == nil && row.Rank == 0 {
		return Row{}, ErrNotFound
	}
	return row, err
}

// Tables returns every table that holds results, ordered by game and name.
func (s *Store) Tables() ([]Table, error) {
	return read(s, func(t *txn) []Table {
		var tables []Table
		for _, stored := range t.tables() {
			tables = append(tables, stored.Table)
		}
		slices.SortFunc(tables, func(a, b Table) int {
			return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(a.Name, b.Name))
		})
		return tables
	})
}

// Totals returns how many games were played for a table, and for how long.
func (s *Store) Totals(table Table) (Totals, error) {
	return read(s, func(t *txn) Totals { return t.table(table).Totals })
}

// History returns a table's latest results, ranked or not, oldest first.
func (s *Store) History(table Table, most int) ([]Row, error) {
	return read(s, func(t *txn) []Row {
		var rows []Row
		for key, value := range t.scanBack(resultsBucket, tableKey(table)) {
			if len(rows) >= most {
				break
			}
			rows = append(rows, t.decodeResult(idAtEnd(key), value))
		}
		slices.Reverse(rows)
		return rows
	})
}

// Clear removes a table's results, rounds, replays and totals, from the backup too.
func (s *Store) Clear(table Table) error {
	return s.writeAndBackUp(func(t *txn) {
		t.deleteUnfinished(table, Abandoned)
		prefix := tableKey(table)
		for key := range t.scan(resultsBucket, prefix) {
			t.delete(replaysBucket, idAtEnd(key).key())
		}
		for _, name := range tableBuckets {
			for _, key := range t.keys(name, prefix) {
				t.delete(name, key)
			}
		}
	})
}
