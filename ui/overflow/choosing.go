package overflow

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/games/overflow"
	"gridcade/games/overflow/library"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/say"
	"gridcade/ui/overflow/internal/loader"
	"gridcade/ui/widgets"
)

func (c *chooser) browse(by int) {
	if count := len(c.names); count > 0 {
		c.choose(c.names[(slices.Index(c.names, c.chosen.Map)+count+by)%count])
	}
}

// choose lists the maps anew each time, so that files copied in by hand turn up.
func (c *chooser) choose(name string) {
	c.job.Cancel()
	c.chosen, c.faces, c.playWhenLoaded = overflow.Options{Map: name}, 0, false
	c.showName()
	c.showTable()
	c.problem.Hide()
	c.playButton.Enable()
	background.Run(c.Tasks, c.maps.Library.Names, c.listed)
	c.job = c.maps.Load(c.Tasks, func(progress library.Progress) (library.Map, error) { return c.maps.Library.Load(name, progress) }, c.loaded)
}

func (c *chooser) listed(names []string, err error) {
	if err != nil && c.names == nil {
		c.Dialogs.Announce("Your own maps are not shown: %v", err)
	}
	c.names = names
	c.showName()
}

func (c *chooser) loaded(m loader.Map, err error) {
	c.job = nil
	switch {
	case errors.Is(err, library.ErrMissing):
		c.choose(lastMap.Default)
	case err != nil:
		c.camera.Browse(nil)
		c.playButton.Disable()
		c.cause.SetText(say.Cause(err))
		c.problem.Show()
		c.Navigator.Relayout()
	default:
		c.chosen.Map, c.chosen.MapSHA256, c.faces = m.Name, m.SHA256, len(m.Terrain.Faces())
		c.camera.Browse(m.World)
		c.framed = fyne.Size{}
		c.fitMap()
		c.showName()
		c.showTable()
		if c.playWhenLoaded {
			c.play()
		}
	}
}

func (c *chooser) showName() {
	var place, faces string
	if i := slices.Index(c.names, c.chosen.Map); i >= 0 {
		place = say.Text("Map %d of %d", i+1, len(c.names))
	}
	if c.faces > 0 {
		faces = facesLabel(c.faces)
	}
	c.nameplate.title.SetText(c.chosen.Map)
	c.nameplate.details.SetText(widgets.Details(place, faces))
	c.nameSlot.Refresh()
}

// showTable brings the top ten and Continue into line with the map and the pace.
func (c *chooser) showTable() {
	if c.Navigator.Current() != c {
		return
	}
	c.chosen.Pace = chosenPace.Get(c.Prefs)
	table := c.tables.ofMap(c.chosen)
	if c.chosen.MapSHA256 == "" && !isBuiltIn(c.chosen.Map) { // its content is not known yet
		table = tableAt(c.chosen.Pace, noMap)
	}
	c.kept.Choose(table)
	c.topTen.load(c.chosen.Map, table, storage.Result{})
}
