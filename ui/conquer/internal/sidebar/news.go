package sidebar

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/internal/netplay/presence"
	"gridcade/ui/conquer/internal/scene"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/seats"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// news tells of thefts, drops and returns in words, the latest at the top.
type news struct {
	object *fyne.Container
	rows   motion.Particles[fyne.CanvasObject]
	shown  [3]fyne.CanvasObject
}

func newNews() *news { return &news{object: widgets.Column(1)} }

func (n *news) add(state *scene.Scene, event netgame.Event, clock *motion.Clock) {
	const lifetime = 5 * time.Second
	what, color := describe(state, event)
	if what == "" {
		return
	}
	who := state.Seats[event.Player].Name
	if event.Player == state.You {
		who = "You"
	}
	deed := widgets.NewHeading(what, look.Body).Shortened()
	deed.Color = color
	words := widgets.Column(0, widgets.NewCaption(who).Shortened(), deed)
	n.rows.Add(widgets.Beside(1, seats.NewBadge(3, int(event.Player)).Object, words, nil), clock.Tween(lifetime))
}

// describe says what the event's player did, if that is news.
func describe(state *scene.Scene, event netgame.Event) (string, fyne.ThemeColorName) {
	switch {
	case state.Phase != presence.Playing:
	case event.Kind == netgame.Left:
		return "dropped out", look.Quiet
	case event.Kind == netgame.Joined:
		return "is back", look.Ink
	case event.Kind != netgame.Claimed || event.Robbed == conquer.Nobody:
	case event.Robbed == state.You:
		return "robbed you!", look.Danger
	case event.Player == state.You:
		return "robbed " + state.Seats[event.Robbed].Name, look.Success
	default:
		return "robbed " + state.Seats[event.Robbed].Name, look.Ink
	}
	return "", ""
}

func (n *news) draw() {
	var latest [len(n.shown)]fyne.CanvasObject
	count := 0
	for row := range n.rows.All() {
		copy(latest[1:], latest[:])
		latest[0], count = row, min(count+1, len(latest))
	}
	if latest != n.shown {
		n.shown, n.object.Objects = latest, n.shown[:count]
		n.object.Refresh()
	}
}
