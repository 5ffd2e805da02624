package launcher

import (
	"cmp"
	"slices"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/widgets"
)

// leader is the first row of a table.
type leader struct {
	storage.Row
	table storage.Table
}

// standing orders the kinds of record: any score, then any time, then wins.
var standing = map[storage.Ranking]int{storage.HighScore: 2, storage.BestPerPlayer: 2, storage.FastestTime: 1}

func (l leader) compare(other leader) int {
	kind := cmp.Compare(standing[l.table.Ranking], standing[other.table.Ranking])
	if l.table.Ranking == storage.FastestTime { // races of different lengths do not compare
		return cmp.Or(kind, cmp.Compare(l.ID, other.ID))
	}
	return cmp.Or(kind, cmp.Compare(l.Wins, other.Wins), cmp.Compare(l.Score, other.Score))
}

// leadersOf returns the first row of each of a game's tables that has one.
func leadersOf(store *storage.Store, game games.ID) ([]leader, error) {
	tables, err := store.Tables()
	if err != nil {
		return nil, err
	}
	var leaders []leader
	for _, table := range slices.DeleteFunc(tables, func(t storage.Table) bool { return t.Game != string(game) }) {
		table.Size = 1
		top, err := store.Top(table)
		if err != nil {
			return nil, err
		}
		if len(top) > 0 {
			leaders = append(leaders, leader{top[0], table})
		}
	}
	return leaders, nil
}

// bestOf words a game's best record.
func bestOf(game screen.Game, leaders []leader) string {
	if len(leaders) == 0 {
		return say.Text("No score yet")
	}
	switch best := slices.MaxFunc(leaders, leader.compare); {
	case best.table.Ranking == storage.FastestTime:
		return widgets.Details(game.TitleOf(best.table), widgets.RaceTime(games.Duration(best.Ticks)))
	case best.table.Ranking != storage.MostWins:
		return say.Text("Best %s (score)", widgets.Points(best.Score))
	case best.Wins == 0:
		return say.Text("No wins yet")
	default:
		return say.Text("Most wins %d", best.Wins)
	}
}
