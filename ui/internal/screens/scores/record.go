package scores

import (
	"slices"
	"time"

	"gridcade/games"
	"gridcade/internal/chars"
	"gridcade/storage"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/widgets"
)

// chartedResults is as many results as a chart can tell apart.
const chartedResults = 100

// record is what the Scores screen shows beside a table.
type record struct {
	totals, overall storage.Totals
	series          series
}

// series is results in the order in which they were played.
type series struct {
	title       string
	values      []float64
	format      func(float64) string
	first, last time.Time
}

func readRecord(store *storage.Store, table storage.Table, player string) (record, error) {
	var r record
	tables, err := store.Tables()
	if err != nil {
		return r, err
	}
	for _, t := range tables {
		totals, err := store.Totals(t)
		if err != nil {
			return r, err
		}
		r.overall.Games += totals.Games
		r.overall.Ticks += totals.Ticks
		if t.Game == table.Game && t.Name == table.Name {
			r.totals = totals
		}
	}
	history, err := store.History(table, chartedResults)
	r.series = seriesOf(history, table.Ranking, player)
	return r, err
}

// tablesOf returns a game's fixed tables, then its others among those stored.
func tablesOf(game screen.Game, stored []storage.Table) []storage.Table {
	tables := slices.Clone(game.Tables)
	for _, table := range stored {
		fixed := slices.ContainsFunc(game.Tables, func(t storage.Table) bool { return t.Name == table.Name })
		if table.Game == string(game.ID) && !fixed {
			tables = append(tables, table)
		}
	}
	return tables
}

// lastPlayed returns the name of the table with the latest result, if any has one.
func lastPlayed(store *storage.Store, tables []storage.Table) (name string, err error) {
	var latest storage.ResultID
	for _, table := range tables {
		history, err := store.History(table, 1)
		if err != nil {
			return "", err
		}
		if len(history) > 0 && history[0].ID > latest {
			name, latest = table.Name, history[0].ID
		}
	}
	return name, nil
}

func seriesOf(history []storage.Row, ranking storage.Ranking, player string) series {
	s := series{title: say.Text("Score over time"), format: widgets.Points}
	counts := func(storage.Row) bool { return true }
	value := func(row storage.Row) float64 { return row.Score }
	switch ranking {
	case storage.FastestTime:
		s.title = say.Text("Finishing times")
		s.format = func(ticks float64) string { return widgets.Clock(games.Duration(int(ticks))) }
		counts = func(row storage.Row) bool { return row.Ranked }
		value = func(row storage.Row) float64 { return float64(row.Ticks) }
	case storage.MostWins: // which holds the opponents' results too
		counts = func(row storage.Row) bool { return chars.Same(row.Name, player) }
	}
	for _, row := range history {
		if !counts(row) {
			continue
		}
		if s.last = row.At; len(s.values) == 0 {
			s.first = row.At
		}
		s.values = append(s.values, value(row))
	}
	return s
}
