package scores

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/seats"
	"gridcade/ui/look"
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
		list := widgets.Column(1)
		for _, round := range rounds {
			if round.Table.Game == table.Game && round.Table.Name == table.Name {
				list.Add(newRoundRow(round, s.Scores.Actions(table)))
			}
		}
		if len(list.Objects) == 0 {
			s.Dialogs.ShowMessage("Last rounds", "None is kept. The arcade keeps the last 20 rounds of all games.")
			return
		}
		scroll := container.NewVScroll(widgets.Pad(0.5, 0.5, list))
		s.Dialogs.Show(dialog.Dialog{Title: "Last rounds", Content: widgets.AtLeast(dialog.ReadingSize.Width, dialog.ReadingSize.Height, scroll)})
		focus.Start(list)
	})
}

func newRoundRow(round storage.Round, actions []widgets.RowAction) fyne.CanvasObject {
	verdict, badge := "A tie", seats.NewBadge(4, 0)
	badge.Show(0, true)
	if winner := slices.IndexFunc(round.Seats, func(seat storage.Seat) bool { return seat.Won }); winner >= 0 {
		verdict = round.Seats[winner].Name + " won"
		badge.Show(winner, false)
	}
	var names []string
	for _, seat := range round.Seats {
		names = append(names, seat.Name)
	}
	detail := strings.Join([]string{widgets.Date(round.At), "lasted " + widgets.Clock(games.Duration(round.Ticks)), strings.Join(names, ", ")}, " · ")
	buttons := widgets.Row(1)
	for _, action := range actions {
		row := storage.Row{Result: storage.Result{ID: round.ID, At: round.At}}
		button := widgets.NewButton(action.Name, action.Icon, func() { action.Do(row) })
		button.Hidden = !round.HasReplay
		buttons.Add(button)
	}
	words := widgets.Column(0, widgets.NewHeading(verdict, look.Body).Shortened(), widgets.NewCaption(detail).Shortened())
	return widgets.Beside(1.5, badge.Object, words, buttons)
}
