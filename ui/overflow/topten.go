package overflow

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridcade/storage"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/leaderboard"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// topTen is a map's table on a card, hidden at first.
type topTen struct {
	card  *fyne.Container
	title *widgets.Text
	board *leaderboard.Board
	close *widgets.Button
}

func newTopTen(scores leaderboard.Source, hide func()) *topTen {
	t := &topTen{
		title: widgets.NewHeading("", look.Body).Shortened(), board: scores.New(),
		close: widgets.NewQuietButton(say.Text("Close"), theme.CancelIcon(), hide),
	}
	table := widgets.AtLeast(cardWidth-4*look.Unit, 33*look.Unit, t.board.Table)
	page := widgets.Sandwich(0, widgets.Beside(1, nil, t.title, t.close), table, nil)
	t.card = focus.Trap(widgets.NewCard(look.Line, widgets.Pad(2, 1, page)))
	t.card.Hide()
	return t
}

func (t *topTen) isOpen() bool { return t.card.Visible() }

func (t *topTen) load(mapName string, table storage.Table, own storage.Result) {
	title := say.Text("Top ten on %s (a map)", mapName)
	if strings.HasSuffix(table.Name, gentleSuffix) {
		title = say.Text("Gentle top ten on %s (a map, at the gentle pace)", mapName)
	}
	t.title.SetText(title)
	t.board.Load(table, own)
}

// takeFocus gives a gamepad a place to start from. On the keyboard nothing has
// the focus, so that Enter still starts a game.
func (t *topTen) takeFocus(device input.Device) {
	if focus.Set(nil); device.IsPad() {
		focus.Set(t.close)
	}
}
