package overflow

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/games/overflow"
	"gridcade/games/overflow/library"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/look"
	"gridcade/ui/overflow/internal/loader"
	"gridcade/ui/widgets"
)

var lastMap = prefs.Setting[string]{Key: "overflow.map", Default: "highlands"}

// chooser is the first screen: one map at a time, turning in the window.
type chooser struct {
	screen.Base
	screen.Services
	*shared

	names          []string
	chosen         overflow.Options
	faces          int         // of the chosen map; 0 while it loads, or if that failed
	job            *loader.Job // loads the chosen map
	adding         []*loader.Job
	playWhenLoaded bool

	viewport   *viewport
	nameplate  *nameplate
	playButton *widgets.Button
	kept       *solo.Continuation
	keyBar     *chooserKeyBar
	topTen     *topTen
	loading    *loadingCard
	problem    *fyne.Container
	cause      *widget.Label
}

func (c *chooser) Content() fyne.CanvasObject {
	c.playButton, c.kept = widgets.NewPrimaryButton("Play", theme.MediaPlayIcon(), c.play), c.solo().NewContinuation(c.Services)
	c.viewport, c.nameplate = newViewport(c.camera, c.Input, c.Navigator.Attended), newNameplate(c.browse, c.playButton)
	c.topTen, c.loading = newTopTen(c.Scores, c.toggleTopTen), newLoadingCard(c.Clock)
	c.cause = widgets.NewParagraph("")
	c.cause.Alignment = fyne.TextAlignCenter
	c.problem = widgets.NewPanel(widgets.AtLeast(cardWidth, 0,
		widgets.Column(0, widgets.NewHeading("This map cannot be used", look.Large).Centered(), c.cause)))

	buttons := widgets.Row(1,
		widgets.NewButton("Add map…", theme.ContentAddIcon(), c.askForFile),
		widgets.AtLeast(18*look.Unit, 0, c.playButton),
		widgets.NewButton("Together", theme.AccountIcon(), c.Navigator.ShowLobby), c.kept.Button,
		widgets.NewButton("Top ten", theme.ListIcon(), c.toggleTopTen))
	c.keyBar = newChooserKeyBar(c.Input, c.kept.Hint)
	return newPage(c.keyBar.content, c.viewport,
		floating(start, start, widgets.NewButton("Games", theme.NavigateBackIcon(), c.Navigator.ShowLauncher)),
		floating(middle, start, c.nameplate),
		floating(end, start, widgets.NewButton("", theme.HelpIcon(), c.Navigator.ShowHelp)),
		floating(middle, middle, c.problem), floating(middle, middle, c.topTen.card), floating(middle, middle, c.loading.Container),
		floating(middle, end, buttons))
}

func (c *chooser) Open() {
	name, latest := lastMap.Get(c.Prefs), c.maps.Latest
	if latest.Name != name { // such as the map of a replay that was just watched
		latest.World = nil
	}
	c.camera.Open(c.Clock)
	c.camera.Browse(latest.World)
	c.choose(name)
	focus.Set(c.nameplate)
}

func (c *chooser) Close() {
	c.job.Cancel()
	c.camera.Close()
}

func (*chooser) Scheme() *input.Scheme { return input.OverflowMaps }

func (c *chooser) Press(event input.Event) bool {
	switch command := event.Command; {
	case event.Proceeds():
		c.play()
	case command == input.Together:
		c.Navigator.ShowLobby()
	case command == input.Continue:
		c.kept.Accept()
	case command == input.AddMap:
		c.askForFile()
	case command == input.TopTen, command == input.Back && c.topTen.isOpen():
		c.toggleTopTen()
	case command == input.Back:
		c.Navigator.ShowLauncher()
	default:
		return c.nameplate.Press(event)
	}
	return true
}

func (c *chooser) Frame(elapsed time.Duration) {
	busy := c.job
	if len(c.adding) > 0 {
		busy = c.adding[0]
	}
	if c.loading.track(busy); c.loading.Visible() && c.job != nil {
		c.camera.Browse(nil)
	}
	if !c.Navigator.Attended() {
		elapsed = 0
	}
	c.viewport.advance(elapsed)
	if c.Navigator.Attended() {
		c.keyBar.show(c.part())
	}
}

func (c *chooser) part() chooserPart {
	if c.topTen.isOpen() {
		return inTopTen
	}
	if _, onButton := focus.Current().(*widgets.Button); onButton {
		return onButtons
	}
	return onMaps
}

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
	c.topTen.load(name, storage.Result{})
	c.kept.Choose(tableOf(name))
	c.problem.Hide()
	c.playButton.Enable()
	background.Run(c.Tasks, c.maps.Library.Names, c.listed)
	c.job = c.maps.Load(c.Tasks, func(progress library.Progress) (library.Map, error) { return c.maps.Library.Load(name, progress) }, c.loaded)
}

func (c *chooser) listed(names []string, err error) {
	if err != nil && c.names == nil {
		c.Dialogs.Notify("Your own maps are not shown: " + err.Error())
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
		c.cause.SetText(err.Error())
		c.problem.Show()
		c.Navigator.Relayout()
	default:
		c.chosen.MapSHA256, c.faces = m.SHA256, len(m.Terrain.Faces())
		c.camera.Browse(m.World)
		c.showName()
		if c.playWhenLoaded {
			c.play()
		}
	}
}

func (c *chooser) showName() {
	var details []string
	if i := slices.Index(c.names, c.chosen.Map); i >= 0 {
		details = append(details, fmt.Sprintf("Map %d of %d", i+1, len(c.names)))
	}
	if c.faces > 0 {
		details = append(details, widgets.Thousands(c.faces)+" faces")
	}
	c.nameplate.title.SetText(c.chosen.Map)
	c.nameplate.details.SetText(strings.Join(details, " · "))
}

func (c *chooser) play() {
	c.playWhenLoaded = c.job != nil
	if c.faces > 0 {
		c.solo().Play(c.Services, solo.RandomSeed(), c.chosen)
	}
}

func (c *chooser) toggleTopTen() {
	widgets.SetVisible(c.topTen.card, !c.topTen.isOpen())
	if c.topTen.isOpen() {
		c.topTen.takeFocus(c.Input.LastDevice())
	} else {
		focus.Set(c.nameplate)
	}
}

func (c *chooser) askForFile() { c.Files.Open("Add a MagicaVoxel map", ".vox", c.add) }

func (c *chooser) add(path string) {
	j := &loader.Job{}
	c.adding = append(c.adding, j)
	c.maps.Add(c.Tasks, path, j, func(name string, err error) {
		c.adding = slices.DeleteFunc(c.adding, func(other *loader.Job) bool { return other == j })
		if err != nil {
			c.Dialogs.ShowError("The map cannot be added", err)
		} else if c.Navigator.Current() == c {
			lastMap.Set(c.Prefs, name)
			c.choose(name)
		}
	})
}
