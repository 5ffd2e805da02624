package solo

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/screen"
	"gridcade/ui/widgets"
)

// saveInterval leaves the disk time to finish, so that a kill loses under ten seconds.
const saveInterval = 9 * games.TicksPerSecond

func (l *Loop[O, E]) save() {
	file := l.recorder.File()
	if file.Ticks == 0 && len(file.Inputs) == 0 {
		return // left during a countdown, it must not replace a game that was played
	}
	l.Store.Save(func(store *storage.Store) error {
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
		l.ended, l.running = true, false
		l.Store.Save(func(store *storage.Store) error { return store.DiscardGame(string(l.game.Rules.ID)) })
	}
}

// Play starts a new game, if MayReplace lets it.
func (g Game[O, E]) Play(services screen.Services, seed games.Seed, options O) {
	g.MayReplace(services, func() { g.Start(services, seed, options) })
}

// MayReplace calls start, but first asks if a new game would replace a kept one
// of more than a minute.
func (g Game[O, E]) MayReplace(services screen.Services, start func()) {
	origin := services.Navigator.Current()
	background.Load(services.Store, func(store *storage.Store) (replay.File, error) {
		recording, err := store.SavedGame(string(g.Rules.ID))
		if err != nil {
			return replay.File{}, err
		}
		return replay.Decode(recording)
	}, func(kept replay.File, err error) {
		switch played := games.Duration(kept.Ticks); {
		case services.Navigator.Current() != origin || services.Dialogs.IsOpen():
		case err != nil || played <= time.Minute:
			start()
		default:
			question := fmt.Sprintf("You have an unfinished game, played for %s. A new game takes its place.", widgets.Clock(played))
			services.Dialogs.Ask("Replace the kept game?", question, "New game", start)
		}
	})
}

// Continuation is a first screen's offer to resume the kept game, paused. Both
// its parts stay hidden unless there is one.
type Continuation struct {
	Button *widgets.Button
	// Hint shows the key of input.Continue, on which the screen calls Accept.
	Hint *hints.Legend
}

// NewContinuation looks for a kept game.
func (g Game[O, E]) NewContinuation(services screen.Services) Continuation {
	c := Continuation{
		Button: widgets.NewButton("Continue", theme.HistoryIcon(), nil),
		Hint:   hints.NewBar(services.Input, input.FirstScreen, hints.Of("Continue", input.Continue).Brief()),
	}
	c.Button.Hide()
	c.Hint.Hide()
	several := len(slices.DeleteFunc(slices.Clone(services.Navigator.Game().Tables), countsMatches)) > 1
	load := func(store *storage.Store) ([]byte, error) { return store.SavedGame(string(g.Rules.ID)) }
	background.Load(services.Store, load, func(recording []byte, err error) {
		if err != nil {
			return
		}
		// What is wrong with a damaged game is said when the player tries it.
		background.Run(services.Tasks, func() (string, error) { return g.tableOf(recording) }, func(table string, _ error) {
			if several {
				c.Button.Text = strings.TrimSpace(fmt.Sprintf("Continue %.12s", table))
			}
			c.Button.OnTapped = func() { g.resume(services, recording) }
			c.Button.Show()
			c.Hint.Show()
			services.Navigator.Relayout()
		})
	})
	return c
}

// tableOf names a kept game's mode or map.
func (g Game[O, E]) tableOf(recording []byte) (string, error) {
	file, err := replay.Decode(recording)
	if err != nil {
		return "", err
	}
	options, err := replay.Options(g.Rules, file)
	return g.Table(options).Name, err
}

// Accept resumes the kept game, if there is one.
func (c Continuation) Accept() {
	if c.Button.Visible() {
		c.Button.OnTapped()
	}
}

func (g Game[O, E]) resume(services screen.Services, recording []byte) {
	var options O
	origin := services.Navigator.Current()
	background.Run(services.Tasks, func() (*replay.Recorder[E], error) {
		file, err := replay.Decode(recording)
		if err != nil {
			return nil, err
		}
		if options, err = replay.Options(g.Rules, file); err != nil {
			return nil, err
		}
		return replay.Resume(g.Rules, file)
	}, func(recorder *replay.Recorder[E], err error) {
		switch {
		case services.Navigator.Current() != origin:
		case err != nil:
			services.Dialogs.ShowError("The game cannot be continued", err)
		default:
			g.show(services, recorder, options, true)
		}
	})
}

func countsMatches(table storage.Table) bool { return table.Ranking == storage.MostWins }
