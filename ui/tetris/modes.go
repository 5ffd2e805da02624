package tetris

import (
	"slices"

	"gridcade/games/tetris"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/widgets"
)

var (
	modes = []widgets.Option[tetris.Mode]{
		{Label: "Classic", Value: tetris.Classic},
		{Label: "Marathon", Value: tetris.Marathon},
		{Label: "Sprint", Value: tetris.Sprint},
		{Label: "Ultra", Value: tetris.Ultra},
	}
	aims = map[tetris.Mode]string{
		tetris.Classic:  "Last as long as you can. The better you score, the faster it gets.",
		tetris.Marathon: "Clear 150 lines as the pace rises, with hold, ghost and T-spins.",
		tetris.Sprint:   "Clear 40 lines against the clock.",
		tetris.Ultra:    "Score all you can in two minutes.",
	}
	modeSetting = ui.Setting[tetris.Mode]{Key: "tetris.mode"}
)

// describe returns a mode with its label, or Classic for one that is unknown.
func describe(mode tetris.Mode) widgets.Option[tetris.Mode] {
	i := slices.IndexFunc(modes, func(o widgets.Option[tetris.Mode]) bool { return o.Value == mode })
	return modes[max(i, 0)]
}

func chosenMode(shell *ui.Shell) tetris.Mode { return describe(modeSetting.Get(shell)).Value }

// raced reports whether a mode ranks by time rather than by score.
func raced(mode tetris.Mode) bool { return mode == tetris.Sprint }

func table(mode tetris.Mode) storage.Table {
	t := storage.Table{Game: string(tetris.Rules.ID), Name: string(mode), Ranking: storage.HighScore, Size: 10}
	if raced(mode) {
		t.Ranking = storage.FastestTime
	}
	return t
}

func columns(t storage.Table) []widgets.ScoreColumn {
	initials := widgets.NameColumn
	initials.Title, initials.Share = "Initials", 7
	return []widgets.ScoreColumn{
		widgets.RankColumn, initials, widgets.RankedBy(t.Ranking), widgets.LevelColumn, widgets.DateColumn,
	}
}
