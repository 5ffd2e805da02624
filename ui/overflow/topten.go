package overflow

import (
	"fyne.io/fyne/v2"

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

func newTopTen(shell *ui.Shell) *topTen {
	t := &topTen{title: widgets.NewHeading("", look.Body).Shortened(), board: shell.NewLeaderboard()}
	table := widgets.AtLeast(cardWidth-4*look.Unit, 33*look.Unit, t.board.Table)
	t.panel = widgets.NewPanel(widgets.Sandwich(0.5, t.title, table, nil))
	t.panel.Hide()
	return t
}

func (t *topTen) load(mapName string, own storage.Result) {
	t.title.SetText("Top ten on " + mapName)
	t.board.Load(tableOf(mapName), own)
}
