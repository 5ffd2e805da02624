package snake

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridcade/games"
	"gridcade/games/snake"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/solo"
	"gridcade/ui/internal/steering"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var moves = steering.Moves{
	input.Up: steering.Tap(snake.Up), input.Down: steering.Tap(snake.Down),
	input.Left: steering.Tap(snake.Left), input.Right: steering.Tap(snake.Right),
}

var tableHeadings = [...]say.Message{games.Normal: "High scores", games.Gentle: "Gentle high scores"}

// playScreen is a game from its first second to its table.
type playScreen struct {
	*solo.Loop[snake.Options, *snake.Game]
	view        *view
	play, pause *widgets.Button
	prompt      *widgets.Text
	headline    *fyne.Container // the prompt, and at the end the verdict
	middle      *fyne.Container // of the side: the controls, and at the end the table
	worth       *widgets.Figure
	shownWorth  float64
}

func newPlayScreen(loop *solo.Loop[snake.Options, *snake.Game]) screen.Screen {
	s := &playScreen{Loop: loop, view: newView(loop.Speaker, loop.Clock, loop.Options)}
	s.play = widgets.NewButton(say.Text("Play"), nil, s.resumeOrRestart)
	s.play.Disable()
	s.pause = widgets.NewButton(say.Text("Pause"), nil, s.TogglePause)
	s.prompt = widgets.NewText(say.Text("Steer to start"), look.Large, look.Accented).Centered()
	s.worth = widgets.NewFigure(say.Text("Banana worth (in points)"))
	s.View, s.Controls, s.Moves, s.OnPause, s.OnEnd = s.view, input.Snake, moves, s.showPause, s.showEnd
	return s
}

func (s *playScreen) Content() fyne.CanvasObject {
	v := s.view
	s.middle = widgets.NewPanel(widgets.Column(2,
		widgets.Even(2, s.worth, s.newBest()), widgets.Even(2, v.length, v.room),
		layout.NewSpacer(), hints.NewList(s.Input, input.Snake, playHints()...)))
	// The pause menu opens beside the board, so that it never hides the snake.
	side := newSide(widgets.NewPanel(widgets.Even(2, v.score, v.stopwatch)), container.NewStack(s.middle, s.PauseMenu.Card),
		widgets.Even(1, s.play, s.pause, widgets.NewButton(say.Text("Reset (give up a game)"), nil, s.reset)))

	// The pause menu traps the focus; this wider trap lets it reach Reset as well.
	stage := widgets.NewRoomyStage(focus.Trap(side), v.board, nil)
	s.headline = container.NewStack(s.prompt)
	header := screen.NewHeader("Menu", s.Leave, s.headline, s.Navigator.ShowHelp)
	return container.NewStack(&v.surround.area, screen.NewPage(header, stage, nil))
}

// newBest makes the figure of the score to beat.
func (s *playScreen) newBest() *widgets.Figure {
	best := widgets.NewFigure(say.Text("Best (score)"))
	best.SetText("–")
	background.Load(s.Store, func(store *storage.Store) ([]storage.Row, error) { return store.Top(tableOf(s.Options)) },
		func(rows []storage.Row, _ error) { // the table reports a store that cannot be read
			if len(rows) > 0 {
				best.SetText(widgets.Points(rows[0].Score))
			}
		})
	return best
}

func (s *playScreen) Frame(elapsed time.Duration) {
	s.Loop.Frame(elapsed)
	if worth := s.Engine().Worth(); worth != s.shownWorth {
		s.shownWorth = worth
		s.worth.SetText("+" + widgets.Points(worth))
	}
	widgets.SetVisible(s.prompt, !s.Engine().Started() && !s.Paused())
}

func (s *playScreen) resumeOrRestart() {
	if s.Ended() {
		s.Restart()
	} else {
		s.SetPaused(false)
	}
}

func (s *playScreen) reset() {
	s.Discard()
	s.Leave()
}

func (s *playScreen) showPause(paused bool) {
	s.play.SetEnabled(paused)
	s.pause.SetEnabled(!paused)
	widgets.SetVisible(s.middle, !paused)
	s.Navigator.Relayout()
}

func (s *playScreen) showEnd() {
	s.play.Importance = widget.HighImportance
	s.play.Enable()
	s.pause.Disable()

	verdict := s.view.verdict()
	s.headline.Objects[0] = widgets.Center(widgets.Row(3,
		widgets.NewHeading(verdict.Title, look.Heading), widgets.NewText(verdict.Detail, look.Large, look.Ink)))

	names := widgets.NameColumn
	names.Share = 17
	scores := s.Scores.New(widgets.RankColumn, names, widgets.PointsColumn)
	scores.Load(tableOf(s.Options), storage.Result{Name: s.Player})
	heading := widgets.Column(0, widgets.NewHeading(say.Text(tableHeadings[s.Options.Pace]), look.Body))
	if s.Player == "" {
		heading.Add(widgets.NewCaption(say.Text("Play with a name to enter the table.")).Shortened())
	}
	legend := hints.NewBar(s.Input, s.Scheme(), hints.Primary("Play again"), hints.Of("Menu", input.Back))
	s.middle.Objects = widgets.NewPanel(widgets.Sandwich(0.5, heading, scores.Table, legend)).Objects
	s.Navigator.Relayout()
}
