package overflow

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/input"
	"gridcade/ui/widgets"
)

const (
	gridColumns = 4
	gridRows    = 3
	mapsPerPage = gridColumns * gridRows
)

// mapGrid shows the page on which the selected map is. Its tiles are reused, so
// it holds as few pictures for a hundred maps as for twelve.
type mapGrid struct {
	widgets.Control
	tiles    [mapsPerPage]*mapTile
	content  *fyne.Container
	names    []string
	selected int
	changed  func()
	scrolled float32 // since the wheel last turned a page
}

func newMapGrid(actions tileActions, changed func()) *mapGrid {
	g := &mapGrid{changed: changed, content: &fyne.Container{Layout: gridLayout{}}}
	for i := range g.tiles {
		g.tiles[i] = newMapTile(actions, func() { g.selectMap(g.first() + i) })
		g.content.Objects = append(g.content.Objects, g.tiles[i])
	}
	g.ExtendBaseWidget(g)
	return g
}

func (g *mapGrid) setNames(names []string, selected int) {
	g.names = names
	g.selectMap(selected)
}

func (g *mapGrid) selectMap(index int) {
	g.selected = max(0, min(index, len(g.names)-1))
	for i, tile := range g.tiles {
		tile.show(g.nameAt(g.first()+i), g.first()+i == g.selected)
	}
	g.changed()
}

func (g *mapGrid) nameAt(index int) string {
	if index >= len(g.names) {
		return ""
	}
	return g.names[index]
}

func (g *mapGrid) selectedName() string { return g.nameAt(g.selected) }

// first returns the place among the names of the page's first map.
func (g *mapGrid) first() int { return g.selected - g.selected%mapsPerPage }

func (g *mapGrid) pages() (shown, count int) {
	return g.selected / mapsPerPage, (len(g.names) + mapsPerPage - 1) / mapsPerPage
}

func (g *mapGrid) turnPage(by int) {
	if page, count := g.pages(); page+by >= 0 && page+by < count {
		g.selectMap(g.selected + by*mapsPerPage)
	}
}

// Press implements input.Handler. Above the first row and below the last, the focus moves on.
func (g *mapGrid) Press(event input.Event) bool {
	across, down := event.Command.Step()
	row := g.selected/gridColumns + down
	if !event.Command.IsDirection() || row < 0 || row*gridColumns >= len(g.names) {
		return false
	}
	g.selectMap(g.selected + across + down*gridColumns)
	return true
}

// Scrolled adds small movements up, or a touchpad would race through the pages.
func (g *mapGrid) Scrolled(event *fyne.ScrollEvent) {
	if g.scrolled -= event.Scrolled.DY / wheelNotch; g.scrolled >= 1 || g.scrolled <= -1 {
		g.turnPage(int(max(-1, min(g.scrolled, 1))))
		g.scrolled = 0
	}
}

func (g *mapGrid) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.content) }

// gridLayout differs from Fyne's in keeping the places of hidden tiles.
type gridLayout struct{}

func (gridLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (gridLayout) Layout(tiles []fyne.CanvasObject, space fyne.Size) {
	width, height := space.Width/gridColumns, space.Height/gridRows
	for i, tile := range tiles {
		widgets.Place(tile, float32(i%gridColumns)*width, float32(i/gridColumns)*height, width, height)
	}
}
