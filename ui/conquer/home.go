package conquer

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/conquer/netgame"
	"gridcade/internal/match"
	"gridcade/storage"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/leaderboard"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/together"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// home is the first screen: the ways to play, and the table of wins.
type home struct {
	screen.Still
	screen.Services
	name  *widgets.Entry
	wins  *leaderboard.Board
	table *widgets.Choice[storage.Table]
}

// shownTable is the name of the table that the first screen shows.
var shownTable = prefs.Setting[string]{Key: "conquer.table", Default: matchTable.Name}

var (
	selectHint = hints.Of("Select", input.Confirm).PadOnly()
	backHint   = hints.Of("Back", input.Back)
)

func newHome(s screen.Services) *home {
	h, shown := &home{Services: s, name: screen.NewNameField(s.Prefs), wins: s.Scores.New()}, matchTable
	if shownTable.Get(s.Prefs) == practiceTable.Name {
		shown = practiceTable
	}
	tables := []widgets.Option[storage.Table]{{Label: say.Text("Matches"), Value: matchTable}, {Label: say.Text("Practice"), Value: practiceTable}}
	h.table = widgets.NewChoice(tables, shown, func(table storage.Table) {
		shownTable.Set(s.Prefs, table.Name)
		h.loadWins()
	})
	return h
}

func (h *home) Content() fyne.CanvasObject {
	poster := widgets.NewPicture(func(frame *image.RGBA) {
		tiles.Poster(frame)
		widgets.RoundCorners(frame, look.Unit*widgets.PixelScale())
	})
	options := widgets.NewButton("", theme.SettingsIcon(), h.showOptions).Labelled(say.Text("Options"))
	practice := widgets.NewPrimaryButton(say.Text("Practice"), theme.MediaPlayIcon(), h.practise)
	ways := widgets.Column(2,
		widgets.NewForm(widgets.Field{Label: say.Text("Name"), Control: h.name}),
		widgets.Even(1,
			captioned(widgets.NewButton(say.Text("Together"), theme.AccountIcon(), h.meet), say.Text("On this computer")),
			captioned(widgets.NewButton(say.Text("Host (a match)"), theme.ComputerIcon(), h.host), say.Text("On the network")),
			captioned(widgets.NewButton(say.Text("Join"), theme.LoginIcon(), h.join), say.Text("With a host's ID"))),
		captioned(widgets.Beside(1, nil, practice, options), loadPractice(h.Prefs).summary()))
	body := widgets.Even(2,
		widgets.NewPanel(widgets.Sandwich(2, nil, poster, ways)),
		widgets.AtLeast(40*look.Unit, 0, widgets.NewPanel(widgets.Sandwich(1, h.table, h.wins.Table, nil))))
	legend := hints.NewBar(h.Input, h.Scheme(), hints.Directions("Move (the focus)").PadOnly(), selectHint,
		hints.Of("Together", input.Together).Brief(), hints.Of("Host (a match)", input.Host), hints.Of("Join", input.Join), hints.Primary("Practice"),
		hints.Of("Options", input.Options), backHint)
	header := screen.NewHeader("Games", h.Navigator.ShowLauncher, widgets.NewHeading(title, look.Heading).Centered(), h.Navigator.ShowHelp)
	return screen.NewPage(header, widgets.Limit(124*look.Unit, 72*look.Unit, body), legend)
}

func (h *home) Open() { h.loadWins() }

// Reword implements screen.Rewording.
func (h *home) Reword() { h.Navigator.Show(h.reworded()) }

// reworded makes the screen again, with the name as it has been typed.
func (h *home) reworded() *home {
	again := newHome(h.Services)
	again.name.SetText(h.name.Text)
	return again
}

func (*home) Scheme() *input.Scheme { return input.ConquerMenus }

func (h *home) Press(event input.Event) bool {
	switch event.Command {
	case input.Together:
		h.meet()
	case input.Host:
		h.host()
	case input.Join:
		h.join()
	case input.Confirm, input.Play:
		h.practise()
	case input.Options:
		h.showOptions()
	case input.PreviousPage, input.NextPage:
		h.table.Step(1)
	case input.Back:
		h.Navigator.ShowLauncher()
	default:
		return false
	}
	return true
}

func (h *home) loadWins() { h.wins.Load(h.table.Value(), storage.Result{Name: h.Prefs.PlayerName()}) }

// setOut saves the name, and the table to come back to.
func (h *home) setOut(table storage.Table) {
	h.Prefs.SetPlayerName(games.CleanName(h.name.Text))
	shownTable.Set(h.Prefs, table.Name)
}

func (h *home) meet() {
	h.setOut(matchTable)
	h.Navigator.ShowLobby()
}

func (h *home) host() {
	h.setOut(matchTable)
	together.ShowLobby(h.Services, true)
}

func (h *home) join() {
	h.setOut(matchTable)
	h.Navigator.ShowJoin()
}

func (h *home) practise() {
	h.setOut(practiceTable)
	options := loadPractice(h.Prefs)
	together.Practice{
		Options: netgame.OptionsOf(options.Settings).JSON(), Table: practiceTable,
		Bots: slices.Repeat([]replay.BotKind{match.Levels[options.Level]}, options.Bots),
	}.Start(h.Services)
}

func (h *home) showOptions() { h.Navigator.Show(newOptionsScreen(h)) }

func captioned(control fyne.CanvasObject, caption string) fyne.CanvasObject {
	return widgets.Column(0.5, control, widgets.NewCaption(caption).Centered().Shortened())
}
