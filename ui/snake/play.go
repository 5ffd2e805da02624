package snake

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/games/snake"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/play"
	"gridcade/ui/widgets"
)

// playScreen is a game from its first second to its table.
type playScreen struct {
	*play.Loop[snake.Options, *snake.Game]
	view        *view
	play, pause *widgets.Button
	prompt      *widgets.Text
	middle      *fyne.Container // of the side: the keys, and at the end the table
}

func newPlayScreen(loop *play.Loop[snake.Options, *snake.Game]) ui.Screen {
	s := &playScreen{Loop: loop, view: newView(loop.Shell, loop.Options)}
	s.play = widgets.NewPrimaryButton("Play", nil, s.playOn)
	s.pause = widgets.NewButton("Pause", nil, s.TogglePause)
	s.prompt = widgets.NewText("", look.Large, look.Accented).Centered()
	s.View, s.Bindings, s.OnPause, s.OnEnd = s.view, bindings, s.showPause, s.showEnd
	s.showPause(false)
	return s
}

func (s *playScreen) Content() fyne.CanvasObject {
	v := s.view
	s.middle = container.NewStack(widgets.Column(2,
		widgets.Even(2, v.worth, s.newRecord()), widgets.Even(2, v.length, v.room),
		layout.NewSpacer(), widgets.NewKeyList(hints()...)))
	reset := widgets.NewButton("Reset", nil, s.reset)
	side := newSide(widgets.Even(2, v.score, v.stopwatch), s.middle, s.play, s.pause, reset)

	headline := container.NewStack(s.prompt, container.NewCenter(widgets.Row(3, v.verdict, v.tally)))
	header := s.Shell.NewHeader("Menu", s.Shell.GoHome, headline)
	return container.NewStack(v.surround, ui.NewPage(header, widgets.NewRoomyStage(side, v.field, nil), nil))
}

// newRecord makes the figure of the score to beat.
func (s *playScreen) newRecord() *widgets.Figure {
	record := widgets.NewFigure("Best")
	record.SetText("–")
	ui.Load(s.Shell, func(store *storage.Store) ([]storage.Row, error) { return store.Top(table) },
		func(rows []storage.Row, _ error) { // the table reports a store that cannot be read
			if len(rows) > 0 {
				record.SetText(widgets.Points(rows[0].Score))
			}
		})
	return record
}

func (s *playScreen) KeyDown(key keys.Key) {
	if s.Steer(key) {
		return
	}
	switch key.Name {
	case fyne.KeyP, fyne.KeySpace:
		s.TogglePause()
	case fyne.KeyReturn:
		s.playOn()
	case fyne.KeyEscape:
		s.reset()
	}
}

func (s *playScreen) Frame(elapsed time.Duration) {
	s.Loop.Frame(elapsed)
	switch {
	case s.Paused():
		s.prompt.SetText("Press Space to play on")
	case !s.Engine().Started() && !s.Ended():
		s.prompt.SetText("Press an arrow key to start")
	default:
		s.prompt.SetText("")
	}
}

// playOn resumes a paused game, or follows an ended one with another like it.
func (s *playScreen) playOn() {
	if s.Ended() {
		solo().Play(s.Shell, s.Seed(), s.Options)
		return
	}
	s.SetPaused(false)
}

func (s *playScreen) reset() {
	s.Discard()
	s.Shell.GoHome()
}

func (s *playScreen) showPause(paused bool) {
	s.play.SetEnabled(paused)
	s.pause.SetEnabled(!paused)
	s.view.field.setVeiled(paused)
}

func (s *playScreen) showEnd() {
	s.play.Enable()
	s.pause.Disable()
	s.view.showFigures()

	name := s.Shell.PlayerName()
	names := widgets.NameColumn
	names.Share = 17
	board := s.Shell.NewLeaderboard(widgets.RankColumn, names, widgets.PointsColumn)
	board.Load(table, storage.Result{Name: name})
	heading := widgets.Column(0, widgets.NewHeading("High scores", look.Body))
	if name == "" {
		heading.Add(widgets.NewCaption("Play with a name to enter the table."))
	}
	again := widgets.NewKeyList(widgets.Keys("Play again", fyne.KeyReturn))
	s.middle.Objects = []fyne.CanvasObject{widgets.Sandwich(0.5, heading, board.Table, again)}
	s.Shell.Relayout()
}
