package play

import (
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

// NewContinueButton makes a button that resumes the kept game, paused. It stays
// hidden unless there is one.
func (s Solo[O, E]) NewContinueButton(shell *ui.Shell) *widgets.Button {
	button := widgets.NewButton("Continue", theme.HistoryIcon(), nil)
	button.Hide()
	ui.Load(shell, func(store *storage.Store) ([]byte, error) { return store.SavedGame(string(s.Rules.ID)) },
		func(recording []byte, err error) {
			if err == nil {
				button.OnTapped = func() { s.resume(shell, recording) }
				button.Show()
				shell.Relayout()
			}
		})
	return button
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
