package overflow

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/overflow"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/overflow/internal/loader"
	"gridcade/ui/widgets"
)

// gallery is the list of all maps, a page of pictures at a time.
type gallery struct {
	screen.Base
	screen.Services
	*shared

	grid     *mapGrid
	page     *widgets.Text
	pager    *fyne.Container
	keyBar   *hints.Legend
	painting *loader.Job // makes one tile's picture
}

func (g *gallery) Content() fyne.CanvasObject {
	g.grid = newMapGrid(tileActions{open: g.open, remove: g.askToRemove, reveal: g.showInFolder}, g.showPlace)
	g.page, g.keyBar = widgets.NewCaption("").Centered(), hints.NewBar(g.Input, input.OverflowGallery)
	g.pager = widgets.Row(0,
		widgets.NewQuietButton("", theme.NavigateBackIcon(), func() { g.grid.turnPage(-1) }).Labelled(say.Text("Previous page")),
		widgets.AtLeast(14*look.Unit, 0, g.page),
		widgets.NewQuietButton("", theme.NavigateNextIcon(), func() { g.grid.turnPage(1) }).Labelled(say.Text("Next page")))
	g.pager.Hide()
	add := widgets.NewButton(say.Text("Add map…"), theme.ContentAddIcon(), func() { askForMap(g.Services) })
	return screen.NewPage(
		screen.NewHeader("Back", g.leave, widgets.NewHeading(say.Text("All maps"), look.Large).Centered(), g.Navigator.ShowHelp),
		g.grid, widgets.Column(1, widgets.Row(1, add, layout.NewSpacer(), g.pager), g.keyBar))
}

func (g *gallery) Open() {
	focus.Set(g.grid)
	g.list(func(names []string) int { return slices.Index(names, lastMap.Get(g.Prefs)) })
}

// list reads the folder, and selects the map that place picks.
func (g *gallery) list(place func(names []string) int) {
	background.Run(g.Tasks, g.maps.Library.Names, func(names []string, _ error) { // The chooser reports a folder that cannot be read.
		if g.Navigator.Current() == g {
			g.grid.setNames(names, place(names))
		}
	})
}

// Reword implements screen.Rewording.
func (g *gallery) Reword() { g.Navigator.Show(&gallery{Services: g.Services, shared: g.shared}) }

func (g *gallery) Close() {
	g.painting.Cancel()
	for _, tile := range g.grid.tiles {
		tile.show("", false)
	}
}

func (*gallery) Scheme() *input.Scheme { return input.OverflowGallery }

func (g *gallery) Press(event input.Event) bool {
	switch command, name := event.Command, g.grid.selectedName(); {
	case command == input.Back, command == input.AllMaps:
		g.leave()
	case command == input.AddMap:
		askForMap(g.Services)
	case command == input.PreviousPage:
		g.grid.turnPage(-1)
	case command == input.NextPage:
		g.grid.turnPage(1)
	case name == "":
		return false
	case event.Proceeds(), event.Activates():
		g.open(name)
	case command == input.Erase && !isBuiltIn(name):
		g.askToRemove(name)
	case command == input.ShowInFolder && !isBuiltIn(name):
		g.showInFolder(name)
	default:
		return false
	}
	return true
}

func (g *gallery) Frame(time.Duration) { g.paintNext() }

// paintNext has the pictures made one by one, so that turning a page wastes at most one.
func (g *gallery) paintNext() {
	if g.painting != nil {
		return
	}
	i := slices.IndexFunc(g.grid.tiles[:], (*mapTile).needsPicture)
	if i < 0 {
		return
	}
	tile := g.grid.tiles[i]
	order := tile.wanted()
	g.painting = g.maps.Portray(g.Tasks, order.name, order.size, func(portrait loader.Portrait, err error) {
		g.painting = nil
		tile.setPortrait(order, portrait, err)
		g.paintNext()
	})
}

func (g *gallery) showPlace() {
	page, pages := g.grid.pages()
	g.page.SetText(say.Text("Page %d of %d", page+1, pages))
	if g.pager.Visible() != (pages > 1) {
		widgets.SetVisible(g.pager, pages > 1)
		g.Navigator.Relayout()
	}
	keys := []hints.Hint{hints.Directions("Choose"), hints.Of("Open (a map)", input.Confirm)}
	if !isBuiltIn(g.grid.selectedName()) {
		keys = append(keys, hints.Of("Remove", input.Erase).Brief(), hints.Of("Folder", input.ShowInFolder))
	}
	if pages > 1 {
		keys = append(keys, hints.Of("Page", input.PreviousPage, input.NextPage))
	}
	g.keyBar.Set(input.OverflowGallery, append(keys, hints.Of("Back", input.Back))...)
}

func (g *gallery) leave() { g.Navigator.Open(overflow.ID) }

func (g *gallery) open(name string) {
	lastMap.Set(g.Prefs, name)
	g.leave()
}

func (g *gallery) askToRemove(name string) {
	question := say.Text("“%s” will be deleted from your folder of maps. Its scores stay, but its replays will not play until you add its file again.", name)
	g.Dialogs.Ask(say.Text("Remove this map?"), question, say.Text("Remove"), func() {
		background.Run(g.Tasks, func() (struct{}, error) { return struct{}{}, g.maps.Library.Remove(name) }, func(_ struct{}, err error) {
			if err != nil {
				g.Dialogs.ShowError("The map cannot be removed", err)
			}
			g.list(func([]string) int { return g.grid.selected })
		})
	})
}

// showInFolder also says where the map is, since a computer may have no file manager.
func (g *gallery) showInFolder(name string) {
	folder := g.maps.Library.Folder()
	const where say.Message = "“%s” is in %s (a map, and its folder)"
	address := &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(folder), "/")}
	if fyne.CurrentApp().OpenURL(address) != nil {
		g.Dialogs.ShowMessage(say.Text("The folder cannot be opened"), say.Text(where, name, folder))
	} else {
		g.Dialogs.Announce(where, name, folder)
	}
}
