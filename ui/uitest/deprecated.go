package uitest

import (
	"image"

	"fyne.io/fyne/v2"

	"gridcade/games/gametest"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/play"
	"gridcade/ui/widgets"
)

// TallyTable is the score table of Tally.
//
// Deprecated: Use ui/internal/tally, whose screens take commands.
var TallyTable = storage.Table{Game: string(gametest.TallyRules.ID), Name: "all", Size: 3}

// Tally is the smallest of games with its screens, for testing what all share.
// Enter plays; A adds, G grips, Q quits, P pauses and Esc leaves.
//
// Deprecated: Use ui/internal/tally, whose screens take commands.
func Tally() ui.Game {
	return ui.Game{
		ID: gametest.TallyRules.ID, Title: "Tally", Blurb: "Count.", Accent: look.Green,
		Picture: func(*image.RGBA) {},
		Home:    func(shell *ui.Shell) ui.Screen { return &tallyHome{shell: shell} },
		Rules:   "Count as high as you can.",
		Keys:    func(*ui.Shell) []widgets.Hint { return []widgets.Hint{widgets.KeysAt("Add", fyne.KeyA)} },
		Tables:  []storage.Table{TallyTable},
		Replays: tallySolo(),
	}
}

type tallyLoop = play.Loop[gametest.TallyOptions, *gametest.Tally]

func tallySolo() play.Solo[gametest.TallyOptions, *gametest.Tally] {
	return play.Solo[gametest.TallyOptions, *gametest.Tally]{
		Rules: gametest.TallyRules,
		Table: func(gametest.TallyOptions) storage.Table { return TallyTable },
		Result: func(shell *ui.Shell, _ *gametest.Tally) storage.Result {
			return storage.Result{Name: shell.PlayerName(), Ranked: true}
		},
		Screen: func(loop *tallyLoop) ui.Screen {
			loop.View = newTallyView(loop.Shell, loop.Options)
			loop.Bindings = play.Bindings{
				fyne.KeyA: play.Tap(gametest.Add),
				fyne.KeyG: play.Hold(gametest.Grip, gametest.LetGo),
				fyne.KeyQ: play.Tap(gametest.Quit),
			}
			return TallyScreen{loop}
		},
		Viewer: newTallyView,
	}
}

type tallyHome struct {
	ui.BaseScreen
	shell *ui.Shell
}

func (h *tallyHome) Content() fyne.CanvasObject {
	board := h.shell.NewLeaderboard()
	board.Load(TallyTable, storage.Result{})
	buttons := widgets.Even(1, widgets.NewPrimaryButton("Play", nil, h.play), tallySolo().NewContinuation(h.shell).Button)
	return ui.NewPage(h.shell.NewHeader("Games", h.shell.ShowLauncher, nil), widgets.NewPanel(board.Table), buttons)
}

func (h *tallyHome) KeyDown(key keys.Key) {
	switch key.Name {
	case fyne.KeyReturn:
		h.play()
	case fyne.KeyEscape:
		h.shell.ShowLauncher()
	}
}

func (h *tallyHome) play() {
	tallySolo().Play(h.shell, play.RandomSeed(), gametest.TallyRules.Defaults)
}

// TallyScreen is a game of Tally being played.
//
// Deprecated: Use ui/internal/tally, whose screens take commands.
type TallyScreen struct{ *tallyLoop }

// Content implements ui.Screen.
func (s TallyScreen) Content() fyne.CanvasObject {
	return ui.NewPage(nil, s.View.Content(), widgets.NewButton("Pause", nil, s.TogglePause))
}

// KeyDown implements ui.Screen.
func (s TallyScreen) KeyDown(key keys.Key) {
	switch {
	case s.Steer(key):
	case key.Name == fyne.KeyP:
		s.TogglePause()
	case key.Name == fyne.KeyEscape:
		s.Shell.GoHome()
	}
}

type tallyView struct {
	game   *gametest.Tally
	points *widgets.Figure
}

func newTallyView(*ui.Shell, gametest.TallyOptions) play.View[*gametest.Tally] {
	return &tallyView{points: widgets.NewFigure("Points")}
}

func (v *tallyView) Content() fyne.CanvasObject  { return v.points }
func (v *tallyView) Attach(game *gametest.Tally) { v.game = game }
func (v *tallyView) Draw(play.Moment)            { v.points.SetNumber(v.game.Points) }
func (*tallyView) Close()                        {}
