package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui/internal/say"
)

// ScoreColumn is one column of a score table.
type ScoreColumn struct {
	// Title is shown as it is, except that those of the columns below are translated.
	Title string
	// Share is the column's part of the width, beside the other columns' shares.
	Share float32
	Align fyne.TextAlign
	Text  func(storage.Row) string
}

// The columns that the games' tables are made of.
var (
	RankColumn   = ScoreColumn{"#", 3, fyne.TextAlignTrailing, func(r storage.Row) string { return Thousands(r.Rank) }}
	NameColumn   = ScoreColumn{"Name", 12, fyne.TextAlignLeading, func(r storage.Row) string { return cmp.Or(r.Name, "–") }}
	PointsColumn = ScoreColumn{"Score", 8, fyne.TextAlignTrailing, func(r storage.Row) string { return Points(r.Score) }}
	TimeColumn   = ScoreColumn{"Time", 8, fyne.TextAlignTrailing, func(r storage.Row) string { return RaceTime(games.Duration(r.Ticks)) }}
	LevelColumn  = ScoreColumn{"Level", 5, fyne.TextAlignTrailing, func(r storage.Row) string { return Thousands(r.Level) }}
	WinsColumn   = ScoreColumn{"Wins", 6, fyne.TextAlignTrailing, func(r storage.Row) string { return Thousands(r.Wins) }}
	GamesColumn  = ScoreColumn{"Games", 6, fyne.TextAlignTrailing, func(r storage.Row) string { return Thousands(r.Games) }}
	DateColumn   = ScoreColumn{"Date", 11, fyne.TextAlignTrailing, func(r storage.Row) string { return Date(r.At) }}
)

var columnTitles = map[string]say.Message{
	NameColumn.Title: "Name", PointsColumn.Title: "Score", TimeColumn.Title: "Time (taken)", LevelColumn.Title: "Level",
	WinsColumn.Title: "Wins", GamesColumn.Title: "Games (played)", DateColumn.Title: "Date",
}

func (c ScoreColumn) heading() string {
	if title, ok := columnTitles[c.Title]; ok {
		return say.Upper(say.Text(title))
	}
	return say.Upper(c.Title)
}

// holdsWords reports whether the column's cells may be cut short, as a number may not.
func (c ScoreColumn) holdsWords() bool { return c.Align == fyne.TextAlignLeading }

// RankedBy returns the column that decides the order of a table.
func RankedBy(ranking storage.Ranking) ScoreColumn {
	switch ranking {
	case storage.FastestTime:
		return TimeColumn
	case storage.MostWins:
		return WinsColumn
	default:
		return PointsColumn
	}
}
