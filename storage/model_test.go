package storage

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// players maps each name in the model to the player that it means.
var players = map[string]int{"Ann": 1, "ANN": 1, "Straße": 2, "STRASSE": 2, "Zoë": 3, "ZOE\u0308": 3, "Bo": 4, "Cy": 5, "": 6}

// model is the store written the slow and obvious way.
type model struct {
	store   *Store
	rows    map[Table][]Row
	totals  map[Table]Totals
	matches map[Table][]string
	lastID  ResultID
}

var (
	modelTables = []Table{sprint, snake, wins, {Game: "tetris", Name: "Tiny", Size: 2}}
	anyTable    = rapid.SampledFrom(modelTables)
	anyName     = rapid.SampledFrom([]string{"Ann", "ANN", "Straße", "STRASSE", "Zoë", "ZOE\u0308", "Bo", "Cy", ""})
	anyResult   = rapid.Custom(func(t *rapid.T) Result {
		return Result{
			Name:   anyName.Draw(t, "name"),
			Score:  rapid.SampledFrom([]float64{-7, -0.5, math.Copysign(0, -1), 0, 0.25, 1, 2, 3, 900, 1e18}).Draw(t, "score"),
			Ticks:  rapid.IntRange(0, 300).Draw(t, "ticks"),
			Won:    rapid.Bool().Draw(t, "won"),
			Ranked: rapid.IntRange(0, 4).Draw(t, "ranked") < 4,
			At:     noon,
		}
	})
)

func replayOf(id ResultID) []byte {
	return []byte(strings.Repeat(fmt.Sprint(id, ","), int(id%7)*300))
}

func (m *model) record(table Table, results []Result, hasReplay bool) {
	longest := 0
	for _, result := range results {
		m.lastID++
		result.ID = m.lastID
		m.rows[table] = append(m.rows[table], Row{Result: result, HasReplay: hasReplay})
		longest = max(longest, result.Ticks)
	}
	m.totals[table] = Totals{m.totals[table].Games + 1, m.totals[table].Ticks + longest}
}

func (m *model) add(t *rapid.T) {
	for range rapid.IntRange(1, 8).Draw(t, "games") {
		table, result := anyTable.Draw(t, "table"), anyResult.Draw(t, "result")
		var replay []byte
		if rapid.IntRange(0, 9).Draw(t, "replay") < 9 {
			replay = replayOf(m.lastID + 1)
		}
		m.record(table, []Result{result}, replay != nil)
		equal(t, "ID", must(m.store.Add(table, result, replay))(t), m.lastID)
		m.prune()
	}
}

func (m *model) addMatch(t *rapid.T) {
	match := fmt.Sprint(rapid.IntRange(0, 5).Draw(t, "match"))
	results := rapid.SliceOfN(anyResult, 2, 4).Draw(t, "results")
	check(t, m.store.AddMatch(wins, match, results))
	if !slices.Contains(m.matches[wins], match) {
		m.matches[wins] = append(m.matches[wins], match)
		m.record(wins, results, false)
	}
}

func (m *model) rename(t *rapid.T) {
	id, name := ResultID(rapid.Uint64Range(0, uint64(m.lastID)+1).Draw(t, "id")), anyName.Draw(t, "name")
	err := m.store.Rename(id, name)
	for _, rows := range m.rows {
		if i := slices.IndexFunc(rows, func(r Row) bool { return r.ID == id }); i >= 0 {
			check(t, err)
			rows[i].Name = name
			return
		}
	}
	equal(t, "an unknown result is not found", errors.Is(err, ErrNotFound), true)
}

func (m *model) clear(t *rapid.T) {
	table := anyTable.Draw(t, "table")
	check(t, m.store.Clear(table))
	for _, row := range m.rows[table] {
		_, err := m.store.Replay(row.ID)
		equal(t, "a cleared replay", err, ErrNotFound)
	}
	delete(m.rows, table)
	delete(m.totals, table)
	delete(m.matches, table)
}

// ranked is the whole table made of rows, which are oldest first.
func ranked(table Table, rows []Row) []Row {
	var all []Row
	for _, row := range rows {
		if !row.Ranked {
			continue
		}
		i := slices.IndexFunc(all, func(r Row) bool { return players[r.Name] == players[row.Name] })
		if i < 0 || !table.Ranking.perPlayer() {
			i, all = len(all), append(all, row)
		}
		if table.Ranking == MostWins {
			row.Games, row.Wins = all[i].Games+1, all[i].Wins
			if row.Won {
				row.Wins++
			}
		}
		if table.Ranking == MostWins || row.Score > all[i].Score {
			all[i] = row
		}
	}
	slices.SortFunc(all, func(a, b Row) int {
		return cmp.Or(map[Ranking]int{
			HighScore:     cmp.Compare(b.Score, a.Score),
			BestPerPlayer: cmp.Compare(b.Score, a.Score),
			FastestTime:   cmp.Compare(a.Ticks, b.Ticks),
			MostWins:      cmp.Or(cmp.Compare(b.Wins, a.Wins), cmp.Compare(a.Games, b.Games)),
		}[table.Ranking], cmp.Compare(a.ID, b.ID))
	})
	for i := range all {
		all[i].Rank = i + 1
	}
	return all
}

func top(table Table, rows []Row) []Row {
	all := ranked(table, rows)
	return all[:min(len(all), table.Size)]
}

func (m *model) prune() {
	var ids []ResultID
	for _, rows := range m.rows {
		for _, row := range rows {
			if row.HasReplay {
				ids = append(ids, row.ID)
			}
		}
	}
	if len(ids) <= 20 {
		return
	}
	slices.Sort(ids)
	isRecent := func(r Row) bool { return r.ID >= ids[len(ids)-20] }
	for table, rows := range m.rows {
		keep := top(table, rows)
		if table.Ranking.perPlayer() {
			keep = ranked(table, slices.DeleteFunc(slices.Clone(rows), isRecent))
		}
		for i, row := range rows {
			if !isRecent(row) && !slices.ContainsFunc(keep, func(r Row) bool { return r.ID == row.ID }) {
				rows[i].HasReplay = false
			}
		}
	}
}

func (m *model) compare(t *rapid.T) {
	equal(t, "tables", len(must(m.store.Tables())(t)), len(m.rows))
	for _, table := range modelTables {
		rows := m.rows[table]
		equal(t, "top", must(m.store.Top(table))(t), top(table, rows))
		equal(t, "totals", must(m.store.Totals(table))(t), m.totals[table])
		equal(t, "history", must(m.store.History(table, 7))(t), rows[max(0, len(rows)-7):])
	}
}

func (m *model) compareEverything(t *rapid.T) {
	for table, rows := range m.rows {
		equal(t, "history", must(m.store.History(table, math.MaxInt))(t), rows)
		for _, row := range rows {
			if replay, err := m.store.Replay(row.ID); row.HasReplay {
				equal(t, "replay", must(replay, err)(t), replayOf(row.ID))
			} else {
				equal(t, "a dropped replay", err, ErrNotFound)
			}
		}
		if table.Ranking.perPlayer() {
			for _, row := range ranked(table, rows) {
				equal(t, "standing", must(m.store.Standing(table, strings.ToLower(row.Name)))(t), row)
			}
		}
	}
}

func TestStoreMatchesModel(t *testing.T) {
	// A few long runs: a replay is dropped only after twenty others.
	if checks := flag.Lookup("rapid.checks"); checks.Value.String() == checks.DefValue {
		check(t, checks.Value.Set("10"))
	}
	parent := quickDir(t)
	rapid.Check(t, func(t *rapid.T) {
		dir := subdir(t, parent)
		defer func() { check(t, os.RemoveAll(dir)) }()
		m := &model{
			store: New(dir, func(n Notice) { t.Fatalf("a sound store was repaired: %v", n) }),
			rows:  map[Table][]Row{}, totals: map[Table]Totals{}, matches: map[Table][]string{},
		}
		steps := []func(*rapid.T){m.add, m.add, m.add, m.add, m.add, m.rename, m.rename, m.rename, m.addMatch, m.addMatch}
		for i := range 50 {
			steps[rapid.IntRange(0, len(steps)-1).Draw(t, "step")](t)
			if i%20 == 19 {
				m.clear(t)
			}
			m.compare(t)
		}
		m.compareEverything(t)
	})
}
