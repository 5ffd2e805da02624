package tetris

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/storage"
	"gridcade/ui/internal/say"
	"gridcade/ui/widgets"
)

var winsTable = storage.Table{Game: string(tetris.Rules.ID), Name: "matches", Ranking: storage.MostWins, Size: 10}

func table(options tetris.Options) storage.Table {
	t := storage.Table{Game: string(tetris.Rules.ID), Name: string(options.Mode), Ranking: storage.HighScore, Size: 10}
	if options.Mode.Features().Race {
		t.Ranking = storage.FastestTime
	}
	if options.Mode == tetris.Dig {
		t.Name = fmt.Sprint("dig-", digRows(options))
	}
	return t
}

// contest is a table, with what its name does not tell.
type contest struct {
	table storage.Table
	mode  tetris.Mode // empty for matches
	lines int         // that win the game
}

// contests lists every table, in the order of the menu.
func contests() (all []contest) {
	for _, mode := range modes {
		if mode != tetris.Dig {
			all = append(all, contest{table(tetris.Options{Mode: mode}), mode, mode.Features().LineGoal})
			continue
		}
		for _, rows := range tetris.DigRows() {
			all = append(all, contest{table(tetris.Options{Mode: tetris.Dig, Rows: &rows}), mode, rows})
		}
	}
	return append(all, contest{table: winsTable})
}

// contestOf knows only the name of a table that a later version has added.
func contestOf(t storage.Table) contest {
	all := contests()
	if i := slices.IndexFunc(all, func(c contest) bool { return c.table.Name == t.Name }); i >= 0 {
		return all[i]
	}
	return contest{table: t}
}

func tableTitle(t storage.Table) string {
	switch c := contestOf(t); {
	case c.mode == tetris.Dig:
		return say.Text("Dig %d (a mode of Tetris, with its rows)", c.lines)
	case c.mode != "":
		return say.Text(modeWords[c.mode].name)
	case t.Name == winsTable.Name:
		return say.Text("Matches")
	}
	return t.Name
}

func columns(t storage.Table) []widgets.ScoreColumn {
	if t.Ranking == storage.MostWins {
		return []widgets.ScoreColumn{widgets.RankColumn, widgets.NameColumn, widgets.WinsColumn, widgets.GamesColumn}
	}
	initials, detail := widgets.NameColumn, widgets.LevelColumn
	initials.Title, initials.Share = say.Text("Initials"), 7
	if t.Ranking == storage.FastestTime {
		detail = linesAMinuteColumn(contestOf(t).lines)
	}
	return []widgets.ScoreColumn{widgets.RankColumn, initials, widgets.RankedBy(t.Ranking), detail, widgets.DateColumn}
}

func linesAMinuteColumn(lines int) widgets.ScoreColumn {
	return widgets.ScoreColumn{Title: say.Text("Lines/min"), Share: 8, Align: fyne.TextAlignTrailing, Text: func(row storage.Row) string {
		return say.Decimal(float64(lines)/games.Duration(max(row.Ticks, 1)).Minutes(), 1)
	}}
}
