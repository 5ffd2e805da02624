package snake

import (
	"fmt"
	"image"

	"gridcade/games/snake"
	"gridcade/internal/arena"
	"gridcade/internal/arena/flat"
	"gridcade/storage"
	"gridcade/ui/internal/arenaview"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/screen"
)

var winsTable = storage.Table{Game: string(snake.Rules.ID), Name: "matches", Ranking: storage.MostWins, Size: 10}

// boardSizes are the columns and rows that the lobby offers.
var boardSizes = []image.Point{{15, 11}, {19, 15}, {flat.Defaults.Columns, flat.Defaults.Rows}, {33, 23}, {flat.MaxSide, 29}}

func matches() *screen.Matches {
	speeds := arenaview.Speeds{Slow: flat.SlowStep, Normal: flat.NormalStep, Fast: flat.FastStep}
	options := arenaview.Options(flat.Defaults, speeds, func(o *flat.Options) *arena.Timing { return &o.Timing })
	return &screen.Matches{
		Rules: flat.Rules, Moves: moves, View: newMatchView, Figures: arenaview.Figures,
		Hints:   []hints.Hint{steerHint("Steer")},
		Options: append(options, screen.NewOption("Board", flat.Defaults, showBoardSize, stepBoardSize)),
		Wins:    winsTable,
	}
}

func showBoardSize(o flat.Options) string { return fmt.Sprintf("%d × %d", o.Columns, o.Rows) }

func stepBoardSize(o *flat.Options, by int) {
	size := arenaview.Next(boardSizes, image.Pt(o.Columns, o.Rows), by)
	o.Columns, o.Rows = size.X, size.Y
}
