package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/storage"
)

// ScoreColumn is one column of a score table.
type ScoreColumn struct {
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
