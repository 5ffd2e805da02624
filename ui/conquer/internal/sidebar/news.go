package sidebar

import (
	"fyne.io/fyne/v2"

	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/internal/netplay/presence"
	"gridcade/ui/conquer/internal/scene"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/seats"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

const (
	mostNews   = 10
	newsHeight = 3 * look.Unit
)

// news lists thefts, drops and returns, the latest at the top, in as many rows as fit.
type news struct {
	object *fyne.Container
	rows   [mostNews]newsRow
	items  [mostNews]item
}

type newsRow struct {
	badge *seats.Badge
	words *widgets.Text
}

type item struct {
	player conquer.Player
	words  func() string // nil for none
	color  fyne.ThemeColorName
}

func newNews() *news {
	n := &news{}
	n.object = &fyne.Container{Layout: n}
	n.items[0] = item{conquer.Nobody, say.Later("Nobody has stolen a box yet."), look.Quiet}
	for i := range n.rows {
		n.rows[i] = newsRow{seats.NewBadge(2, 0), widgets.NewText("", look.Small+1, look.Ink).Shortened()}
		n.object.Add(widgets.Beside(1, n.rows[i].badge.Object, n.rows[i].words, nil))
	}
	n.show()
	return n
}

func (n *news) add(state *scene.Scene, event netgame.Event) {
	words, color := describe(state, event)
	if words == nil {
		return
	}
	if n.items[0].player != conquer.Nobody {
		copy(n.items[1:], n.items[:])
	}
	n.items[0] = item{event.Player, words, color}
	n.show()
}

func (n *news) show() {
	for i, item := range n.items {
		row := n.rows[i]
		if item.words != nil {
			row.words.Text, row.words.Color = item.words(), item.color
		}
		widgets.SetVisible(row.badge.Object, item.words != nil && item.player != conquer.Nobody)
		row.badge.Show(max(int(item.player), 0), false)
	}
	n.object.Refresh()
}

// describe words an event, if it is news.
func describe(state *scene.Scene, event netgame.Event) (func() string, fyne.ThemeColorName) {
	name := func(player conquer.Player) string { return state.Seats[player].Name }
	switch {
	case state.Phase != presence.Playing:
	case event.Kind == netgame.Left:
		return say.Later("%s dropped out", name(event.Player)), look.Quiet
	case event.Kind == netgame.Joined:
		return say.Later("%s is back", name(event.Player)), look.Ink
	case event.Kind != netgame.Claimed || event.Robbed == conquer.Nobody:
	case event.Robbed == state.You:
		return say.Later("%s robbed you!", name(event.Player)), look.Danger
	case event.Player == state.You:
		return say.Later("You robbed %s", name(event.Robbed)), look.Success
	default:
		return say.Later("%s robbed %s", name(event.Player), name(event.Robbed)), look.Ink
	}
	return nil, ""
}

func (*news) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, 2*newsHeight) }

func (n *news) Layout(rows []fyne.CanvasObject, size fyne.Size) {
	for i, row := range rows {
		top := float32(i) * newsHeight
		widgets.Place(row, 0, top, size.Width, newsHeight)
		widgets.SetVisible(row, n.items[i].words != nil && top+newsHeight <= size.Height)
	}
}
