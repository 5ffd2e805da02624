package overflow

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// topTen is a map's table on a panel, hidden at first.
type topTen struct {
	panel *fyne.Container
	title *widgets.Text
	board *ui.Leaderboard
}

func newTopTen(shell *ui.Shell, hide func()) *topTen {
	t := &topTen{title: widgets.NewHeading("", look.Body).Shortened(), board: shell.NewLeaderboard()}
	table := widgets.AtLeast(cardWidth-4*look.Unit, 33*look.Unit, t.board.Table)
	heading := widgets.Beside(1, nil, t.title, widgets.NewQuietButton("Close (R)", theme.CancelIcon(), hide))
	t.panel = newCard(widgets.Pad(2, 0.5, widgets.Sandwich(0, heading, table, nil)))
	t.panel.Hide()
	return t
}

func (t *topTen) load(mapName string, own storage.Result) {
	t.title.SetText("Top ten on " + mapName)
	t.board.Load(tableOf(mapName), own)
}
