package play

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/widgets"
)

// saveInterval leaves the disk time to finish, so that a kill loses under ten seconds.
const saveInterval = 9 * games.TicksPerSecond

func (l *Loop[O, E]) save() {
	file := l.recorder.File()
	if file.Ticks == 0 && len(file.Inputs) == 0 {
		return // left during a countdown, it must not replace a game that was played
	}
	l.Shell.Save(func(store *storage.Store) error {
		recording, err := file.Encode()
		if err != nil {
			return err
		}
		return store.SaveGame(string(file.Game), recording)
	})
}

// Discard ends an unfinished game with no result, and nothing to continue.
func (l *Loop[O, E]) Discard() {
	if !l.ended {
		l.ended = true
		l.Shell.Save(func(store *storage.Store) error { return store.DiscardGame(string(l.solo.Rules.ID)) })
	}
}

// Continuation is a first screen's offer to resume the kept game, paused. Both
// its parts stay hidden unless there is one.
type Continuation struct {
	Button *widgets.Button
	// Hint shows the key for which a screen calls Accept.
	Hint fyne.CanvasObject
}

// ContinueKey is that key.
const ContinueKey = fyne.KeyC

// NewContinuation looks for a kept game.
func (s Solo[O, E]) NewContinuation(shell *ui.Shell) Continuation {
	c := Continuation{
		Button: widgets.NewButton("Continue", theme.HistoryIcon(), nil),
		Hint:   widgets.NewKeyBar(widgets.Keys("Continue", ContinueKey)),
	}
	c.Button.Hide()
	c.Hint.Hide()
	var recording []byte
	several := len(shell.Game().Tables) > 1
	ui.Load(shell, func(store *storage.Store) (table string, err error) {
		if recording, err = store.SavedGame(string(s.Rules.ID)); err == nil && several {
			table = s.tableOf(recording)
		}
		return table, err
	}, func(table string, err error) {
		if err != nil {
			return
		}
		c.Button.Text = strings.TrimSpace(fmt.Sprintf("Continue %.12s", table))
		c.Button.OnTapped = func() { s.resume(shell, recording) }
		c.Button.Show()
		c.Hint.Show()
		shell.Relayout()
	})
	return c
}

// tableOf names a kept game's mode or map. What is wrong with a damaged one is
// said when the player tries it.
func (s Solo[O, E]) tableOf(recording []byte) string {
	file, err := replay.Decode(recording)
	if err != nil {
		return ""
	}
	options, _ := replay.Options(s.Rules, file)
	return s.Table(options).Name
}

// Accept resumes the kept game, if there is one.
func (c Continuation) Accept() {
	if c.Button.Visible() {
		c.Button.OnTapped()
	}
}

func (s Solo[O, E]) resume(shell *ui.Shell, recording []byte) {
	var options O
	origin := shell.Screen()
	ui.Load(shell, func(*storage.Store) (*replay.Recorder[E], error) {
		file, err := replay.Decode(recording)
		if err != nil {
			return nil, err
		}
		if options, err = replay.Options(s.Rules, file); err != nil {
			return nil, err
		}
		return replay.Resume(s.Rules, file)
	}, func(recorder *replay.Recorder[E], err error) {
		switch {
		case shell.Screen() != origin:
		case err != nil:
			shell.ShowError("The game cannot be continued", err)
		default:
			s.show(shell, recorder, options, true)
		}
	})
}
