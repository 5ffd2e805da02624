package tetris

import (
	"gridcade/games/tetris"
	"gridcade/storage"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/widgets"
)

var (
	modes = []widgets.Option[tetris.Mode]{
		{Label: "Classic", Value: tetris.Classic},
		{Label: "Marathon", Value: tetris.Marathon},
		{Label: "Sprint", Value: tetris.Sprint},
		{Label: "Ultra", Value: tetris.Ultra},
	}
	goals = map[tetris.Mode]string{
		tetris.Classic:  "Last as long as you can. The better you score, the faster it gets.",
		tetris.Marathon: "Clear 150 lines as the pace rises, with hold, ghost and T-spins.",
		tetris.Sprint:   "Clear 40 lines against the clock.",
		tetris.Ultra:    "Score all you can in two minutes.",
	}
	modeSetting = prefs.Setting[tetris.Mode]{Key: "tetris.mode"}
)

// chosenMode returns the mode last chosen, or Classic if the stored one is unknown.
func chosenMode(p *prefs.Prefs) tetris.Mode {
	if mode := modeSetting.Get(p); goals[mode] != "" {
		return mode
	}
	return tetris.Classic
}

func schemeOf(mode tetris.Mode) *input.Scheme {
	if mode == tetris.Classic {
		return input.ClassicTetris
	}
	return input.Tetris
}

func ranksByTime(mode tetris.Mode) bool { return mode == tetris.Sprint }

func table(mode tetris.Mode) storage.Table {
	t := storage.Table{Game: string(tetris.Rules.ID), Name: string(mode), Ranking: storage.HighScore, Size: 10}
	if ranksByTime(mode) {
		t.Ranking = storage.FastestTime
	}
	return t
}

func columns(t storage.Table) []widgets.ScoreColumn {
	if t.Ranking == storage.MostWins {
		return []widgets.ScoreColumn{widgets.RankColumn, widgets.NameColumn, widgets.WinsColumn, widgets.GamesColumn}
	}
	initials := widgets.NameColumn
	initials.Title, initials.Share = "Initials", 7
	return []widgets.ScoreColumn{
		widgets.RankColumn, initials, widgets.RankedBy(t.Ranking), widgets.LevelColumn, widgets.DateColumn,
	}
}
