package solo

import (
	"errors"
	"time"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/storage"
)

// saveInterval leaves the disk time to finish, so that a kill loses under ten seconds.
const saveInterval = 9 * games.TicksPerSecond

func (l *Loop[O, E]) save() {
	file, table := l.recorder.File(), l.game.Table(l.Options)
	if file.Ticks == 0 && len(file.Inputs) == 0 {
		return // left during a countdown, it must not replace a game that was played
	}
	l.takeKeptPlace()
	soFar := storage.Result{Name: l.Player, Score: l.Engine().Score(), Ticks: file.Ticks, At: time.Now()}
	l.Store.Save(func(store *storage.Store) error {
		recording, err := file.Encode()
		if err != nil {
			return err
		}
		return store.Keep(table, soFar, recording)
	})
}

// takeKeptPlace abandons the game that this one replaces, which can then still be watched.
func (l *Loop[O, E]) takeKeptPlace() {
	if !l.isKept {
		l.isKept = true
		l.abandonKept()
	}
}

func (l *Loop[O, E]) abandonKept() {
	table := l.game.Table(l.Options)
	l.Store.Save(func(store *storage.Store) error { return store.Abandon(table) })
}

// Discard ends an unfinished game with no result, and nothing to continue.
func (l *Loop[O, E]) Discard() {
	if l.ended {
		return
	}
	l.ended, l.running = true, false
	if l.save(); l.isKept {
		l.abandonKept()
	}
}

// keptGames returns the game that each table keeps, latest first.
func (g Game[O, E]) keptGames(store *storage.Store, player string) ([]storage.Played, error) {
	// If this fails it is tried again next time, and any save tells the player why.
	_ = g.adoptSavedGame(store, player)
	return store.KeptGames(string(g.Rules.ID))
}

// adoptSavedGame moves the one game that version 1.0 keeps to its own table.
func (g Game[O, E]) adoptSavedGame(store *storage.Store, player string) error {
	recording, err := store.SavedGame(string(g.Rules.ID))
	if err != nil {
		return err
	}
	// A damaged game goes to the first table, and Continue says what is wrong with it.
	file, fileErr := replay.Decode(recording)
	options, optionsErr := replay.Options(g.Rules, file)
	if errors.Join(fileErr, optionsErr) != nil {
		options = g.Rules.Defaults
	}
	table := g.Table(options)
	if err := store.Abandon(table); err != nil {
		return err
	}
	if err := store.Keep(table, storage.Result{Name: player, Ticks: file.Ticks, At: time.Now()}, recording); err != nil {
		return err
	}
	return store.DiscardGame(string(g.Rules.ID))
}
