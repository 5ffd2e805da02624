package tetris

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/tetris"
	"gridcade/storage"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/leaderboard"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/look"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/widgets"
)

// menu is the first screen: the title, a mode's table, and the ways into a game.
type menu struct {
	screen.Base
	screen.Services
	intro *intro
	mode  *widgets.Choice[tetris.Mode]
	goal  *widgets.Text
	board *leaderboard.Board
	kept  *solo.Continuation
	// The bottom band holds the buttons or else the initials, each with its hints.
	band     *fyne.Container
	initials *overlay.NameEntry // nil unless they are being asked for
	own      storage.Result     // the row to highlight
}

func newMenu(services screen.Services) screen.Screen {
	m := &menu{
		Services: services,
		intro:    newIntro(services.Clock),
		goal:     widgets.NewText("", look.Small+1, look.Quiet).Centered().Shortened(),
		board:    services.Scores.New(),
		kept:     soloGame().NewContinuation(services),
		band:     widgets.Column(1),
	}
	m.intro.Hidden = !m.Navigator.FirstVisit()
	m.mode = widgets.NewChoice(modes, chosenMode(m.Prefs), m.choose)
	m.showButtons()
	m.choose(m.mode.Value())
	return m
}

func (m *menu) Content() fyne.CanvasObject {
	table := container.NewStack(widgets.NewSurface(look.Panel), widgets.Pad(2, 1, m.board.Table))
	body := widgets.Sandwich(1, widgets.Column(1, m.mode, m.goal), table, m.band)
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
	case m.initials != nil && command == input.Back:
		m.showButtons()
	case m.initials != nil:
		if !m.initials.Press(event) {
			m.initials.Focus()
		}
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
	default:
		return false
	}
	return true
}

func (m *menu) choose(mode tetris.Mode) {
	modeSetting.Set(m.Prefs, mode)
	m.goal.SetText(goals[mode])
	m.board.Load(table(mode), m.own)
	m.kept.Choose(table(mode))
}

func (m *menu) play() {
	soloGame().Play(m.Services, solo.RandomSeed(), optionsFor(m.Prefs, m.mode.Value()))
}

func (m *menu) showButtons() {
	m.initials = nil
	play := widgets.NewPrimaryButton("Play", theme.MediaPlayIcon(), m.play)
	together := widgets.NewButton("Together", theme.AccountIcon(), m.Navigator.ShowLobby)
	m.setBand(widgets.Pad(0, 0.5, widgets.Even(1, play, together, m.kept.Button)), container.NewCenter(widgets.Row(2,
		hints.NewBar(m.Input, input.FirstScreen, hints.Primary("Play"), hints.Of("Together", input.Together).Brief()),
		m.kept.Hint,
		hints.NewBar(m.Input, input.FirstScreen,
			hints.Of("Mode", input.Left, input.Right).KeysOnly(),
			hints.Of("Mode", input.PreviousPage, input.NextPage).PadOnly(),
			hints.Of("Back", input.Back)))))
}

// askInitials follows a game, and does nothing unless that made the table.
func (m *menu) askInitials(outcome solo.Outcome) {
	if outcome.Rank == 0 || m.Navigator.Current() != m {
		return
	}
	m.own = outcome.Result
	m.choose(m.mode.Value())
	prompt := "You made the table! Your initials:"
	if outcome.Rank == 1 {
		prompt = "A new record! Your initials:"
	}
	m.initials = overlay.NewInitialsEntry(m.Input, prompt, lastInitials(m.Prefs), func(initials string) {
		initialsSetting.Set(m.Prefs, initials)
		outcome.Rename(m.Store, initials)
		m.choose(m.mode.Value())
		m.showButtons()
	})
	m.setBand(m.initials, hints.NewBar(m.Input, input.FirstScreen, append(m.initials.Hints(), hints.Of("Skip", input.Back))...))
	m.initials.Focus()
}

func (m *menu) setBand(content, legend fyne.CanvasObject) {
	focus.Set(nil) // it may be on what is about to go
	m.band.Objects = []fyne.CanvasObject{widgets.AtLeast(0, 7*look.Unit, content), legend}
	m.band.Refresh()
}
