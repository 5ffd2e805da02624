// Package tally is the smallest of games with its screens. Tests of what all games
// share play it, and it shows how little a new game needs.
package tally

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/gametest"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/internal/steering"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Table is Tally's score table.
var Table = storage.Table{Game: string(gametest.TallyRules.ID), Name: "all", Size: 3}

// Game has the controls of Snake: Up adds a point, Right grips, and Down quits.
func Game() ui.Game {
	return ui.NewGame(screen.Game{
		ID: gametest.TallyRules.ID, Title: "Tally", Blurb: "Count.", Accent: look.Green,
		Picture: func(*image.RGBA) {},
		Home:    newHome,
		Rules:   "Count as high as you can.",
		Hints: func(screen.Services) hints.Sheet {
			return hints.Sheet{Scheme: input.Snake, Hints: []hints.Hint{hints.Of("Add", input.Up)}}
		},
		Controls: input.Snake,
		Tables:   []storage.Table{Table},
		Replays:  soloGame(),
	})
}

type loop = solo.Loop[gametest.TallyOptions, *gametest.Tally]

func soloGame() solo.Game[gametest.TallyOptions, *gametest.Tally] {
	return solo.Game[gametest.TallyOptions, *gametest.Tally]{
		Rules: gametest.TallyRules,
		Clone: func(game *gametest.Tally) *gametest.Tally { return new(*game) },
		Table: func(gametest.TallyOptions) storage.Table { return Table },
		Result: func(l *loop) storage.Result {
			return storage.Result{Name: l.Prefs.PlayerName(), Ranked: true}
		},
		Screen: newPlayScreen,
		Viewer: func(screen.Services, gametest.TallyOptions) solo.View[*gametest.Tally] { return newView() },
	}
}

type home struct {
	screen.Base
	screen.Services
	kept *solo.Continuation
}

func newHome(services screen.Services) screen.Screen {
	return &home{Services: services, kept: soloGame().NewContinuation(services)}
}

func (h *home) Content() fyne.CanvasObject {
	board := h.Scores.New()
	board.Load(Table, storage.Result{})
	header := screen.NewHeader("Games", h.Navigator.ShowLauncher, nil, h.Navigator.ShowHelp)
	buttons := widgets.Even(1, widgets.NewPrimaryButton("Play", nil, h.play), h.kept.Button)
	return screen.NewPage(header, widgets.NewPanel(board.Table), buttons)
}

func (*home) Scheme() *input.Scheme { return input.FirstScreen }

func (h *home) Press(event input.Event) bool {
	switch event.Command {
	case input.Confirm, input.Play:
		h.play()
	case input.Continue:
		h.kept.Accept()
	case input.Back:
		h.Navigator.ShowLauncher()
	default:
		return false
	}
	return true
}

func (h *home) play() { soloGame().Play(h.Services, solo.RandomSeed(), gametest.TallyRules.Defaults) }

// PlayScreen is a game of Tally being played.
type PlayScreen struct{ *loop }

func newPlayScreen(l *loop) screen.Screen {
	l.View, l.Controls = newView(), input.Snake
	l.Moves = steering.Moves{
		input.Up:    steering.Tap(gametest.Add),
		input.Right: steering.Hold(gametest.Grip, gametest.LetGo),
		input.Down:  steering.Tap(gametest.Quit),
	}
	return PlayScreen{l}
}

// Content implements screen.Screen.
func (s PlayScreen) Content() fyne.CanvasObject {
	header := screen.NewHeader("Menu", s.Leave, nil, s.Navigator.ShowHelp)
	return screen.NewPage(header, container.NewStack(s.View.Content(), container.NewCenter(s.PauseMenu.Card)), nil)
}

type view struct {
	game   *gametest.Tally
	points *widgets.Figure
}

func newView() *view { return &view{points: widgets.NewFigure("Points")} }

func (v *view) Content() fyne.CanvasObject  { return v.points }
func (v *view) Attach(game *gametest.Tally) { v.game = game }
func (v *view) Draw(motion.Moment)          { v.points.SetNumber(v.game.Points) }
func (*view) Close()                        {}
