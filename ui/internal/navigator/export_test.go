package navigator

import (
	"testing"
	"time"

	"gridcade/storage"
)

func TestAnExportIsNamedAfterItsModeAndResult(t *testing.T) {
	sprint := storage.Table{Game: "tetris", Name: "sprint", Ranking: storage.FastestTime}
	for want, test := range map[string]struct {
		table  storage.Table
		result storage.Result
	}{
		"tetris-sprint-1m2.35s-2027-03-04.json":    {sprint, storage.Result{Score: 900, Ticks: 3741, Won: true}},
		"tetris-sprint-unfinished-2027-03-04.json": {sprint, storage.Result{Score: 900, Ticks: 60}},
		"overflow-my-café-2-42-2027-03-04.json":    {storage.Table{Game: "overflow", Name: `my/café: (2)`}, storage.Result{Score: 41.6}},
		"snake-round-2027-03-04.json":              {storage.Table{Game: "snake", Name: "wins", Ranking: storage.MostWins}, storage.Result{}},
	} {
		test.result.At = time.Date(2027, 3, 4, 12, 0, 0, 0, time.Local)
		if got := exportName(test.table, storage.Row{Result: test.result}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
