package conquer

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// news tells of thefts, drops and returns in words, the latest at the top.
type news struct {
	object *fyne.Container
	items  []newsItem
	rows   [3]newsRow
}

type newsItem struct {
	player    conquer.Player
	who, what string
	color     fyne.ThemeColorName
	left      time.Duration
}

type newsRow struct {
	object    fyne.CanvasObject
	badge     *badge
	who, what *widgets.Text
}

func newNews() *news {
	n := &news{object: widgets.Column(1)}
	for i := range n.rows {
		row := newsRow{
			badge: newBadge(3*look.Unit, tiles.Of(0)),
			who:   widgets.NewCaption("").Shortened(),
			what:  widgets.NewHeading("", look.Body).Shortened(),
		}
		row.object = widgets.Beside(1, row.badge.object, widgets.Column(0, row.who, row.what), nil)
		row.object.Hide()
		n.rows[i] = row
		n.object.Add(row.object)
	}
	n.object.Add(layout.NewSpacer())
	return n
}

func (n *news) update(state *client.State, event client.Event) {
	const lifetime = 5 * time.Second
	what, color := tell(state, event)
	if what == "" {
		return
	}
	item := newsItem{event.Player, state.Seats[event.Player].Name, what, color, lifetime}
	if event.Player == state.Me {
		item.who = "You"
	}
	n.items = append([]newsItem{item}, n.items[:min(len(n.items), len(n.rows)-1)]...)
	n.show()
}

// tell words what the event's player did, if that is news.
func tell(state *client.State, event client.Event) (string, fyne.ThemeColorName) {
	switch {
	case state.Phase != client.Playing:
	case event.Kind == client.Left:
		return "dropped out", look.Quiet
	case event.Kind == client.Joined:
		return "is back", look.Ink
	case event.Kind != client.Claimed || event.Robbed == conquer.Nobody:
	case event.Robbed == state.Me:
		return "robbed you!", look.Danger
	case event.Player == state.Me:
		return "robbed " + state.Seats[event.Robbed].Name, look.Success
	default:
		return "robbed " + state.Seats[event.Robbed].Name, look.Ink
	}
	return "", ""
}

func (n *news) age(elapsed time.Duration) {
	for i := range n.items {
		if n.items[i].left -= elapsed; n.items[i].left <= 0 {
			n.items = n.items[:i]
			n.show()
			return
		}
	}
}

func (n *news) show() {
	for i, row := range n.rows {
		widgets.SetVisible(row.object, i < len(n.items))
		if i < len(n.items) {
			item := n.items[i]
			row.badge.set(tiles.Of(item.player))
			row.who.SetText(item.who)
			row.what.SetText(item.what)
			row.what.SetColor(item.color)
		}
	}
	n.object.Refresh()
}
