package tetris

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/tetris"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/play"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/widgets"
)

// menu is the first screen: the title, a mode's table, and the way into a game.
type menu struct {
	ui.BaseScreen
	shell   *ui.Shell
	intro   *intro
	mode    *widgets.Choice[tetris.Mode]
	aim     *widgets.Text
	scores  *ui.Leaderboard
	kept    play.Continuation
	buttons fyne.CanvasObject
	// The bottom band holds the buttons or the popup, and its hints go with it.
	band, hints *fyne.Container
	popup       *widgets.NamePopup
	own         storage.Result
}

func newMenu(shell *ui.Shell) *menu {
	m := &menu{
		shell:  shell,
		intro:  newIntro(),
		aim:    widgets.NewText("", look.Small+1, look.Quiet).Centered().Shortened(),
		scores: shell.NewLeaderboard(),
		band:   container.NewStack(),
		hints:  container.NewStack(),
	}
	m.intro.Hidden = !shell.FirstVisit()
	m.mode = widgets.NewChoice(modes, chosenMode(shell), m.choose)
	start := widgets.NewPrimaryButton("Play", theme.MediaPlayIcon(), m.play)
	m.kept = solo().NewContinuation(shell)
	m.buttons = widgets.Pad(0, 0.5, widgets.Even(1, start, m.kept.Button))
	m.showButtons()
	m.choose(m.mode.Value())
	return m
}

func (m *menu) Content() fyne.CanvasObject {
	table := container.NewStack(widgets.NewSurface(look.Panel), widgets.Pad(2, 1, m.scores.Table))
	bottom := widgets.Column(1, widgets.AtLeast(0, 7*look.Unit, m.band), m.hints)
	body := widgets.Sandwich(1, widgets.Column(1, m.mode, m.aim), table, bottom)
	bands := container.New(titleLayout{}, widgets.NewPicture(blocks.PaintLogo), body)
	header := m.shell.NewHeader("Games", m.shell.ShowLauncher, nil)
	return container.NewStack(underHeader(header, widgets.Limit(72*look.Unit, 103*look.Unit, bands)), m.intro)
}

func (m *menu) Frame(elapsed time.Duration) { m.intro.advance(elapsed) }

func (m *menu) KeyDown(key keys.Key) {
	switch {
	case m.intro.Visible():
		m.intro.Hide()
	case m.popup != nil && key.Name == fyne.KeyReturn:
		m.popup.Submit()
	case m.popup != nil && key.Name == fyne.KeyEscape:
		m.showButtons()
	case m.popup != nil:
		m.shell.Focus(m.popup.Field)
	case key.Name == fyne.KeyReturn:
		m.play()
	case key.Name == fyne.KeyEscape:
		m.shell.ShowLauncher()
	case key.Name == play.ContinueKey:
		m.kept.Accept()
	case key.Name == fyne.KeyLeft:
		m.mode.Step(-1)
	case key.Name == fyne.KeyRight:
		m.mode.Step(1)
	}
}

func (m *menu) choose(mode tetris.Mode) {
	modeSetting.Set(m.shell, mode)
	m.aim.SetText(aims[mode])
	m.scores.Load(table(mode), m.own)
}

func (m *menu) play() {
	solo().Play(m.shell, play.RandomSeed(), optionsFor(m.shell, m.mode.Value()))
}

func (m *menu) showButtons() {
	m.popup = nil
	m.shell.Focus(nil)
	m.setBand(m.buttons, container.NewCenter(widgets.Row(2,
		widgets.NewKeyBar(widgets.Keys("Play", fyne.KeyReturn)),
		m.kept.Hint,
		widgets.NewKeyBar(widgets.Keys("Mode", fyne.KeyLeft, fyne.KeyRight), widgets.Keys("Back", fyne.KeyEscape)))))
}

// askInitials follows a game, and does nothing unless that made the table.
func (m *menu) askInitials(outcome play.Outcome) {
	if outcome.Rank == 0 || m.shell.Screen() != m {
		return
	}
	m.own = outcome.Result
	m.choose(m.mode.Value())
	prompt := "You made the table! Your initials:"
	if outcome.Rank == 1 {
		prompt = "A new record! Your initials:"
	}
	m.popup = widgets.NewInitialsPopup(prompt, lastInitials(m.shell), func(initials string) {
		initialsSetting.Set(m.shell, initials)
		outcome.Rename(m.shell, initials)
		m.choose(m.mode.Value())
		m.showButtons()
	})
	m.setBand(m.popup, widgets.NewKeyBar(widgets.Keys("Save", fyne.KeyReturn), widgets.Keys("Skip", fyne.KeyEscape)))
	m.shell.Focus(m.popup.Field)
}

func (m *menu) setBand(content, hints fyne.CanvasObject) {
	m.band.Objects, m.hints.Objects = []fyne.CanvasObject{content}, []fyne.CanvasObject{hints}
	m.band.Refresh()
	m.hints.Refresh()
}
