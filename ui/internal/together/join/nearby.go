package join

import (
	"cmp"
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/internal/netplay/discovery"
	"gridcade/internal/netplay/wire"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/seats"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// nearby lists the hosts that are heard on the local networks.
type nearby struct {
	catalog        screen.Catalog
	panel          fyne.CanvasObject
	list           *fyne.Container
	caption, empty *widgets.Text
	rows           [mostHosts]*hostCard
	hosts          []discovery.Host
	stop           context.CancelFunc
}

const mostHosts = 16

func newNearby(catalog screen.Catalog, choose func(discovery.Host)) *nearby {
	n := &nearby{catalog: catalog, caption: widgets.NewCaption(""), empty: widgets.NewText("", look.Body-1, look.Quiet), stop: func() {}}
	n.list = widgets.Column(1, n.empty)
	for i := range n.rows {
		n.rows[i] = newHostCard(func() { choose(n.hosts[i]) })
		n.list.Add(n.rows[i])
	}
	n.panel = widgets.NewPanel(widgets.Sandwich(1, n.caption, container.NewVScroll(widgets.Pad(0.5, 0.5, n.list)), nil))
	n.update()
	return n
}

func (n *nearby) listen(tasks *background.Tasks) {
	var ctx context.Context
	ctx, n.stop = context.WithCancel(context.Background())
	go func() {
		for hosts := range discovery.Browse(ctx) {
			tasks.Do(func() {
				if ctx.Err() == nil {
					n.hosts = hosts
					n.update()
				}
			})
		}
	}()
}

func (n *nearby) update() {
	hosts := n.hosts
	n.caption.Text = say.Upper(say.Text("On this network"))
	n.empty.Text, n.empty.Hidden = say.Text("No host is heard yet."), len(hosts) > 0
	for i, row := range n.rows {
		if row.Hidden = i >= len(hosts); !row.Hidden {
			row.name.SetText(seats.Name(hosts[i].Name, ""))
			row.game.SetText(n.describe(hosts[i]))
		}
	}
	focus.DropHidden(n.list)
	n.panel.Refresh()
}

func (n *nearby) describe(host discovery.Host) string {
	game, _ := n.catalog.Find(cmp.Or(games.ID(host.Game), wire.FirstGame))
	title := cmp.Or(game.Title, say.Text("Another game"))
	if host.FreeSeats == 0 {
		return widgets.Details(title, say.Text("no free seat"))
	}
	return widgets.Details(title, say.Count("%d free seats", host.FreeSeats))
}
