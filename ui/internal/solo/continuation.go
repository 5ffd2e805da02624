package solo

import (
	"slices"
	"time"

	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/widgets"
)

// Play starts a new game, if MayReplace lets it.
func (g Game[O, E]) Play(services screen.Services, seed games.Seed, options O) {
	g.MayReplace(services, g.Table(options), func() { g.Start(services, seed, options) })
}

// MayReplace calls start, but first asks if the table keeps a game of more than a minute.
func (g Game[O, E]) MayReplace(services screen.Services, table storage.Table, start func()) {
	origin := services.Navigator.Current()
	background.LoadSoon(services.Store, g.readKept(services), func(kept []storage.Played) {
		game, _ := keptIn(kept, table.Name)
		switch played := games.Duration(game.Ticks); {
		case services.Navigator.Current() != origin || services.Dialogs.IsOpen():
		case played <= time.Minute:
			start()
		default:
			question := say.Text("You have an unfinished game, played for %s. A new game takes its place.", widgets.Clock(played))
			services.Dialogs.Ask(say.Text("Replace the kept game?"), question, say.Text("New game"), start)
		}
	})
}

// readKept returns the work of reading the kept games. Where that fails, the score table says why.
func (g Game[O, E]) readKept(services screen.Services) func(*storage.Store) ([]storage.Played, error) {
	player := services.Prefs.PlayerName()
	return func(store *storage.Store) ([]storage.Played, error) { return g.keptGames(store, player) }
}

// keptIn returns the game that a table keeps, or with no table's name the latest.
func keptIn(kept []storage.Played, table string) (storage.Played, bool) {
	if i := slices.IndexFunc(kept, func(game storage.Played) bool { return table == "" || game.Table.Name == table }); i >= 0 {
		return kept[i], true
	}
	return storage.Played{}, false
}

// Continuation is a first screen's offer to resume a kept game, paused. Both
// its parts stay hidden unless there is one.
type Continuation struct {
	Button *widgets.Button
	// Hint shows the key of input.Continue, on which the screen calls Accept.
	Hint *hints.Legend

	relayout func()
	kept     []storage.Played
	table    storage.Table
}

// NewContinuation offers the latest kept game, until Choose names a table.
func (g Game[O, E]) NewContinuation(services screen.Services) *Continuation {
	c := &Continuation{
		Hint:     hints.NewBar(services.Input, input.FirstScreen, hints.Of("Continue", input.Continue).Brief()),
		relayout: services.Navigator.Relayout,
	}
	c.Button = widgets.NewButton(say.Text("Continue"), theme.HistoryIcon(), func() {
		game, _ := keptIn(c.kept, c.table.Name)
		g.resume(services, game)
	})
	c.Button.Hide()
	c.Hint.Hide()
	background.Load(services.Store, g.readKept(services), func(kept []storage.Played, _ error) {
		c.kept = kept
		c.Choose(c.table)
	})
	return c
}

// Choose offers the game that a table keeps: that of the mode or map on show.
func (c *Continuation) Choose(table storage.Table) {
	c.table = table
	if _, found := keptIn(c.kept, table.Name); found != c.Button.Visible() {
		widgets.SetVisible(c.Button, found)
		widgets.SetVisible(c.Hint, found)
		c.relayout()
	}
}

// Accept resumes the kept game, if there is one.
func (c *Continuation) Accept() {
	if c.Button.Visible() {
		c.Button.OnTapped()
	}
}

func (g Game[O, E]) resume(services screen.Services, kept storage.Played) {
	var options O
	origin := services.Navigator.Current()
	resumed := func(recorder *replay.Recorder[E], err error) {
		switch {
		case services.Navigator.Current() != origin:
		case err != nil:
			services.Dialogs.ShowError("The game cannot be continued", err)
		default:
			loop := newLoop(services, g, recorder, options)
			loop.Player, loop.paused, loop.isKept = kept.Name, true, true
			g.show(loop)
		}
	}
	load := func(store *storage.Store) ([]byte, error) { return store.KeptReplay(kept.Table) }
	background.Load(services.Store, load, func(recording []byte, err error) {
		if err != nil {
			resumed(nil, err)
			return
		}
		background.Run(services.Tasks, func() (*replay.Recorder[E], error) {
			file, err := replay.Decode(recording)
			if err != nil {
				return nil, err
			}
			if options, err = replay.Options(g.Rules, file); err != nil {
				return nil, err
			}
			return replay.Resume(g.Rules, file)
		}, resumed)
	})
}
