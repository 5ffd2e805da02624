package solo

import (
	"cmp"
	"slices"
	"time"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui/internal/background"
)

// Outcome is a finished game as the store took it.
type Outcome struct {
	Table storage.Table
	// Result has no ID if the store could not even hold it. The player has been told why.
	Result storage.Result
	// Rank is the result's place in the table, or 0 if it is not there.
	Rank int
}

// Rename puts a name on the stored result. Load a table after it to see that.
func (o Outcome) Rename(queue *background.Store, name string) {
	queue.Save(func(store *storage.Store) error { return store.Rename(o.Result.ID, name) })
}

// WhenStored calls done once the ended game is in the store. It may be called
// at any time after the end, also from the next screen.
func (l *Loop[O, E]) WhenStored(done func(Outcome)) {
	background.Load(l.Store, func(*storage.Store) (Outcome, error) { return l.outcome, nil },
		func(outcome Outcome, _ error) { done(outcome) })
}

func (l *Loop[O, E]) storeResult() {
	engine, file, table := l.Engine(), l.recorder.File(), l.game.Table(l.Options)
	result := l.game.Result(l)
	result.Score, result.Won = engine.Score(), engine.Status() == games.Won
	result.Ticks, result.At = file.Ticks, time.Now()

	l.takeKeptPlace()
	background.Load(l.Store, func(store *storage.Store) (Outcome, error) {
		l.outcome = Outcome{Table: table, Result: result}
		recording, err := file.Encode()
		if err != nil {
			return l.outcome, err
		}
		l.outcome.Result.ID, err = store.Add(table, result, recording)
		rows, readErr := store.Top(table)
		l.outcome.Rank = 1 + slices.IndexFunc(rows, func(row storage.Row) bool { return row.ID == l.outcome.Result.ID })
		return l.outcome, cmp.Or(err, readErr)
	}, func(_ Outcome, err error) {
		if err != nil {
			l.Store.ReportUnsaved(err)
		}
	})
}
