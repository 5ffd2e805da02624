package tetris

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridcade/storage"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/leaderboard"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/look"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/widgets"
)

// menu is the first screen: the title, a mode's table, and the ways into a game.
type menu struct {
	screen.Still
	screen.Services
	intro *intro
	mode  *modePicker
	board *leaderboard.Board
	kept  *solo.Continuation
	// The bottom band holds the buttons or else the initials, each with its hints.
	band     *fyne.Container
	initials *initialsPrompt // nil unless they are being asked for
	own      storage.Result  // the row to highlight
}

func newMenu(services screen.Services) screen.Screen {
	m := &menu{
		Services: services,
		intro:    newIntro(services.Clock),
		board:    services.Scores.New(),
		kept:     soloGame().NewContinuation(services),
		band:     widgets.Column(1),
	}
	m.intro.Hidden = !m.Navigator.FirstVisit()
	m.mode = newModePicker(m.Prefs, m.Input, m.showTable)
	m.showButtons()
	m.mode.update()
	return m
}

func (m *menu) Content() fyne.CanvasObject {
	table := container.NewStack(widgets.NewSurface(look.Panel), widgets.Pad(2, 1, m.board.Table))
	body := widgets.Sandwich(1, m.mode.content, table, m.band)
	bands := container.New(titleLayout{}, widgets.NewPicture(blocks.PaintLogo), body)
	header := screen.NewHeader("Games", m.Navigator.ShowLauncher, nil, m.Navigator.ShowHelp)
	return container.NewStack(underHeader(header, widgets.Limit(72*look.Unit, 103*look.Unit, bands)), m.intro)
}

func (m *menu) Frame(time.Duration) { m.intro.update() }

func (m *menu) Scheme() *input.Scheme {
	if m.intro.Visible() { // no button has a meaning yet, so that each one skips the intro
		return input.Everywhere
	}
	return input.FirstScreen
}

func (m *menu) Press(event input.Event) bool {
	switch command := event.Command; {
	case m.intro.Visible():
		m.intro.Hide()
	case m.initials != nil:
		return m.initials.Press(event)
	case event.Proceeds():
		m.play()
	case command == input.Back:
		m.Navigator.ShowLauncher()
	case command == input.Together:
		m.Navigator.ShowLobby()
	case command == input.Continue:
		m.kept.Accept()
	case command == input.Left, command == input.PreviousPage:
		m.mode.Step(-1)
	case command == input.Right, command == input.NextPage:
		m.mode.Step(1)
	case command == input.Up:
		return m.mode.focusVariant()
	default:
		return false
	}
	return true
}

func (m *menu) showTable() {
	t := table(m.mode.options())
	m.board.Load(t, m.own)
	m.kept.Choose(t)
}

func (m *menu) play() {
	soloGame().Play(m.Services, solo.RandomSeed(), m.mode.options())
}

func (m *menu) showButtons() {
	m.initials = nil
	play := widgets.NewPrimaryButton(say.Text("Play"), theme.MediaPlayIcon(), m.play)
	together := widgets.NewButton(say.Text("Together"), theme.AccountIcon(), m.Navigator.ShowLobby)
	m.setBand(widgets.Pad(0, 0.5, widgets.Even(1, play, together, m.kept.Button)), widgets.Center(widgets.Row(2,
		hints.NewBar(m.Input, input.FirstScreen, hints.Primary("Play"), hints.Of("Together", input.Together).Brief()),
		m.kept.Hint,
		hints.NewBar(m.Input, input.FirstScreen,
			hints.Of("Mode", input.Left, input.Right).KeysOnly(),
			hints.Of("Mode", input.PreviousPage, input.NextPage).PadOnly(),
			hints.Of("Back", input.Back)))))
}

// showOutcome follows a game. If that made the table its row is marked, and unless
// it is signed already the initials are asked for.
func (m *menu) showOutcome(outcome solo.Outcome, signed bool) {
	if outcome.Rank == 0 || m.Navigator.Current() != m {
		return
	}
	m.own = outcome.Result
	if m.showTable(); signed {
		return
	}
	words := say.Text("You made the table! Your initials:")
	if outcome.Rank == 1 {
		words = say.Text("A new record! Your initials:")
	}
	const nobody = "" // the last initials may be another player's
	m.initials = newInitialsPrompt(m.Services, outcome, words, nobody, func(string) {
		m.showTable()
		m.showButtons()
	})
	m.setBand(m.initials.entry, hints.NewBar(m.Input, input.FirstScreen, m.initials.hints()...))
	m.initials.entry.Focus()
}

func (m *menu) setBand(content, legend fyne.CanvasObject) {
	focus.Set(nil) // it may be on what is about to go
	m.band.Objects = []fyne.CanvasObject{widgets.AtLeast(0, 7*look.Unit, content), legend}
	m.band.Refresh()
}
