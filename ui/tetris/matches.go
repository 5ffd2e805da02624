package tetris

import (
	"encoding/json"

	"gridcade/games"
	"gridcade/internal/match"
	"gridcade/internal/tetris/versus"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
)

func matches() *screen.Matches {
	return &screen.Matches{
		Rules: versus.Rules, Moves: moves, View: newMatchView, Figures: matchFigures, Hints: moveHints,
		SeatOptions: []screen.Option{screen.NewOption("Handicap", versus.SeatDefaults, showHandicap, stepHandicap)},
		Handling:    withHandling,
		Wins:        winsTable,
	}
}

func showHandicap(options versus.SeatOptions) string {
	if options.Handicap == 0 {
		return say.Text("None (no handicap)")
	}
	return say.Count("%d rows", options.Handicap)
}

func stepHandicap(options *versus.SeatOptions, by int) {
	const values = versus.MaxHandicap + 1
	options.Handicap = (options.Handicap + by + values) % values
}

func withHandling(p *prefs.Prefs, seatOptions json.RawMessage) json.RawMessage {
	return screen.EditOptions(seatOptions, versus.SeatDefaults, func(options *versus.SeatOptions) {
		options.DAS, options.ARR, options.SDF = dasSetting.value(p), arrSetting.value(p), sdfSetting.value(p)
	})
}

func matchFigures(state *match.State, seat int) []screen.Figure {
	s := state.Engine().(*versus.Match).Seat(seat)
	return []screen.Figure{
		{Label: say.Text("Sent (rows of garbage)"), Value: say.Number(s.Sent())},
		{Label: say.Text("Pieces/s"), Value: piecesASecond(s.Game())},
		{Label: say.Text("Attack/min"), Value: attackAMinute(s)},
	}
}

func attackAMinute(s *versus.Seat) string {
	return say.Decimal(60*float64(s.Attack())/max(1, games.Duration(s.Game().Ticks()).Seconds()), 1)
}
