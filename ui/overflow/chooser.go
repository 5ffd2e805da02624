package overflow

import (
	"errors"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/overflow"
	"gridcade/games/overflow/library"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/play"
	"gridcade/ui/widgets"
)

var lastMap = ui.Setting[string]{Key: "overflow.map", Default: "highlands"}

// chooser is the first screen: one map at a time, turning in the window.
type chooser struct {
	ui.BaseScreen
	*chooserPage
	shell    *ui.Shell
	studio   *studio
	viewport *viewport

	names  []string
	name   string
	chosen library.Map // has no terrain while loading, or if that failed
	job    *job        // loads the chosen map
	adding []*job
	// eager is set when Play is chosen before the map has loaded.
	eager bool
}

func newChooser(shell *ui.Shell, s *studio) *chooser {
	return &chooser{shell: shell, studio: s, viewport: newViewport(shell, s.borrowCamera())}
}

func (c *chooser) Content() fyne.CanvasObject {
	c.chooserPage = newChooserPage(c)
	return c.content
}

func (c *chooser) Open() {
	// The game that has just been left may be of another map, and no longer moves.
	c.viewport.camera.Browse(c.studio.worldOf(lastMap.Get(c.shell)))
	c.choose(lastMap.Get(c.shell))
}

func (c *chooser) Close() {
	c.job.abandon()
	c.studio.returnCamera()
}

func (c *chooser) isShown() bool { return c.shell.Screen() == c }

func (c *chooser) KeyDown(key keys.Key) {
	switch {
	case key.Position == fyne.KeyLeft, key.Position == fyne.KeyA:
		c.browse(-1)
	case key.Position == fyne.KeyRight, key.Position == fyne.KeyD:
		c.browse(1)
	case key.Name == fyne.KeyReturn:
		c.play()
	case key.Name == play.ContinueKey:
		c.kept.Accept()
	case key.Name == fyne.KeyO:
		c.askForFile()
	case key.Name == fyne.KeyR, key.Name == fyne.KeyEscape && c.topTen.panel.Visible():
		c.toggleTopTen()
	case key.Name == fyne.KeyEscape:
		c.shell.ShowLauncher()
	}
}

func (c *chooser) Frame(elapsed time.Duration) {
	busy := c.job
	if len(c.adding) > 0 {
		busy = c.adding[0]
	}
	if c.loading.track(busy, elapsed); c.loading.Visible() && c.job != nil {
		c.viewport.camera.Browse(nil)
	}
	if !c.shell.Attended() {
		elapsed = 0
	}
	c.viewport.advance(elapsed)
}

func (c *chooser) browse(by int) {
	if count := len(c.names); count > 0 {
		c.choose(c.names[(slices.Index(c.names, c.name)+count+by)%count])
	}
}

func (c *chooser) choose(name string) {
	c.job.abandon()
	c.name, c.chosen, c.eager = name, library.Map{}, false
	c.showName(name, c.names)
	c.listMaps()
	c.job = c.studio.load(c.shell,
		func(progress library.Progress) (library.Map, error) { return c.studio.maps.Load(name, progress) }, c.loaded)
}

// listMaps is done at every step, so that files copied in by hand turn up.
func (c *chooser) listMaps() {
	ui.Load(c.shell, func(*storage.Store) ([]string, error) { return c.studio.maps.Names() }, func(names []string, err error) {
		if err != nil && c.names == nil {
			c.shell.Notify("Your own maps are not shown: " + err.Error())
		}
		c.names = names
		c.showPlace(c.name, names)
	})
}

func (c *chooser) loaded(m bakedMap, err error) {
	c.job = nil
	switch {
	case errors.Is(err, library.ErrMissing):
		c.choose(lastMap.Default)
	case err != nil:
		c.viewport.camera.Browse(nil)
		c.showProblem(err)
	default:
		c.chosen = m.Map
		c.viewport.camera.Browse(m.world)
		c.showFaces(len(m.Terrain.Faces()))
		if c.eager {
			c.play()
		}
	}
}

func (c *chooser) play() {
	if c.eager = c.job != nil; c.chosen.Terrain != nil {
		c.studio.solo().Play(c.shell, play.RandomSeed(), overflow.Options{Map: c.name, MapSHA256: c.chosen.SHA256})
	}
}

func (c *chooser) toggleTopTen() {
	widgets.SetVisible(c.topTen.panel, !c.topTen.panel.Visible())
	c.shell.Focus(nil) // A table that has gone out of sight would keep the arrow keys.
}

func (c *chooser) askForFile() { c.shell.ChooseFile("Add a MagicaVoxel map", ".vox", c.add) }

// add copies a file to the library, even if the player moves on meanwhile.
func (c *chooser) add(path string) {
	var j *job
	j = c.studio.load(c.shell,
		func(progress library.Progress) (library.Map, error) { return c.studio.maps.Add(path, progress) },
		func(m bakedMap, err error) {
			c.adding = slices.DeleteFunc(c.adding, func(other *job) bool { return other == j })
			if err != nil {
				c.shell.ShowError("The map cannot be added", err)
			} else if c.isShown() {
				lastMap.Set(c.shell, m.Name)
				c.choose(m.Name)
			}
		})
	c.adding = append(c.adding, j)
}
