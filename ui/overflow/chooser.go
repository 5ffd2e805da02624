package overflow

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/games/overflow"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/look"
	"gridcade/ui/overflow/internal/loader"
	"gridcade/ui/widgets"
)

// lastMap begins as a small, open world, on which a new player can see the snake.
var lastMap = prefs.Setting[string]{Key: "overflow.map", Default: "daisyhill"}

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
	framed         fyne.Size // the picture's size when the map was fitted to it

	viewport   *viewport
	nameplate  *nameplate
	nameSlot   *fyne.Container
	playButton *widgets.Button
	pace       paceSwitch
	kept       *solo.Continuation
	keyBar     *chooserKeyBar
	topTen     *topTen
	loading    *loadingCard
	problem    *fyne.Container
	cause      *widget.Label
}

func (c *chooser) Content() fyne.CanvasObject {
	c.playButton, c.kept = widgets.NewPrimaryButton(say.Text("Play"), theme.MediaPlayIcon(), c.play), c.solo().NewContinuation(c.Services)
	c.viewport, c.nameplate = newViewport(c.camera, c.Input, c.Navigator.Attended), newNameplate(c.browse, c.playButton)
	c.topTen, c.loading = newTopTen(c.Scores, c.toggleTopTen), newLoadingCard(c.Clock)
	c.pace = newPaceSwitch(c.Prefs, c.Input, c.showTable)
	c.cause = widgets.NewParagraph("")
	c.cause.Alignment = fyne.TextAlignCenter
	c.problem = widgets.NewPanel(widgets.AtLeast(cardWidth, 0,
		widgets.Column(0, widgets.NewHeading(say.Text("This map cannot be used"), look.Large).Centered(), c.cause)))

	buttons := widgets.Row(1,
		widgets.NewButton(say.Text("Add map…"), theme.ContentAddIcon(), func() { askForMap(c.Services) }),
		widgets.AtLeast(18*look.Unit, 0, c.playButton),
		widgets.NewButton(say.Text("Together"), theme.AccountIcon(), c.Navigator.ShowLobby), c.kept.Button,
		widgets.NewButton(say.Text("Top ten"), theme.ListIcon(), c.toggleTopTen))
	c.keyBar = newChooserKeyBar(c.Input, c.kept.Hint)
	back := widgets.NewButton(say.Text("Games"), theme.NavigateBackIcon(), c.Navigator.ShowLauncher)
	corner := widgets.Row(1, widgets.NewButton(say.Text("All maps"), theme.GridIcon(), c.showGallery), newHelpButton(c.Navigator))
	c.nameSlot = c.nameplate.between(back, corner)
	return newPage(c.keyBar.content, c.viewport,
		floating(start, start, back), c.nameSlot, floating(end, start, corner),
		floating(start, end, widgets.Column(1, c.pace.chip, widgets.AtLeast(0, buttons.MinSize().Height, &fyne.Container{}))),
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
	c.tables.read(c.Store, c.showTable) // another copy of the app may have added some
	focus.Set(c.nameplate)
}

// Reword implements screen.Rewording. The map on show stays.
func (c *chooser) Reword() {
	lastMap.Set(c.Prefs, c.chosen.Map)
	c.Navigator.Open(overflow.ID)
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
		askForMap(c.Services)
	case command == input.AllMaps:
		c.showGallery()
	case command == input.Gentle:
		c.pace.flip()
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
	c.fitMap()
	c.viewport.advance(elapsed)
	if c.Navigator.Attended() {
		c.keyBar.show(c.part())
	}
}

// fitMap keeps the map clear of its name and of the buttons.
func (c *chooser) fitMap() {
	const margins = 3 * look.Unit
	if size := c.viewport.Size(); size != c.framed {
		c.framed = size
		c.camera.KeepClear(size.Width, size.Height, c.nameplate.Size().Height+margins, c.playButton.Size().Height+margins)
	}
}

func (c *chooser) part() chooserPart {
	if c.topTen.isOpen() {
		return inTopTen
	}
	if control := focus.Current(); control != nil && control != c.nameplate {
		return onButtons
	}
	return onMaps
}

func (c *chooser) showGallery() {
	lastMap.Set(c.Prefs, c.chosen.Map) // to come back to
	c.Navigator.Show(&gallery{Services: c.Services, shared: c.shared})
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
