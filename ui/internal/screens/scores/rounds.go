package scores

import (
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/chars"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/seats"
	"gridcade/ui/widgets"
)

// showRounds lists the rounds that are kept of the table that is showing.
func (s *Screen) showRounds() {
	table := s.table
	background.Load(s.Scores.Store, (*storage.Store).Rounds, func(rounds []storage.Round, err error) {
		if err != nil {
			s.Dialogs.ShowError("The rounds cannot be read", err)
			return
		}
		var rows []fyne.CanvasObject
		for _, round := range rounds {
			if round.Table.Game == table.Game && round.Table.Name == table.Name {
				rows = append(rows, newRoundRow(round, s.Scores.Actions(table)))
			}
		}
		s.showList(say.Text("Last rounds"), rows, say.Text("None is kept. The arcade keeps the last 20 rounds of all games."))
	})
}

func newRoundRow(round storage.Round, actions []widgets.RowAction) fyne.CanvasObject {
	var names []string
	for _, seat := range round.Seats {
		names = append(names, seats.Name(seat.Name, replay.BotKind(seat.Bot)))
	}
	verdict, badge := say.Text("A tie"), seats.NewBadge(4, 0)
	badge.Show(0, true)
	if winner := slices.IndexFunc(round.Seats, func(seat storage.Seat) bool { return seat.Won }); winner >= 0 {
		verdict = say.Text("%s won", names[winner])
		badge.Show(winner, false)
	}
	detail := widgets.Details(widgets.DateAndTime(round.At), widgets.Clock(games.Duration(round.Ticks)), chars.Join(names, ", "))
	row := storage.Row{Result: storage.Result{ID: round.ID, At: round.At}, HasReplay: round.HasReplay}
	return newListRow(badge.Object, verdict, detail, row, actions)
}
