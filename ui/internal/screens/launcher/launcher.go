// Package launcher is the screen with a card for each game.
package launcher

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Navigator is where the launcher leads.
type Navigator interface {
	Open(games.ID)
	ShowJoin()
	ShowScores()
	ShowSettings()
}

type launcher struct {
	screen.Base
	navigator Navigator
	input     *input.Layer
	store     *background.Store
	cards     []*card
	selected  int // the card that last had the focus
}

// New makes the launcher, with the focus on the game that has that ID, or else on the first.
func New(navigator Navigator, in *input.Layer, store *background.Store, catalog screen.Catalog, last games.ID) screen.Screen {
	l := &launcher{navigator: navigator, input: in, store: store, selected: max(0, catalog.Index(last))}
	for i, game := range catalog {
		l.cards = append(l.cards, newCard(game, func() { l.selected = i }, func() { navigator.Open(game.ID) }))
	}
	return l
}

func (l *launcher) Content() fyne.CanvasObject {
	app := fyne.CurrentApp()
	grid := container.NewGridWithColumns(max(2, (len(l.cards)+1)/2)) // two rows
	for _, c := range l.cards {
		grid.Add(widgets.Pad(0.75, 0.75, c)) // with the grid's own padding, two units apart
	}
	header := widgets.Pad(0.75, 0.5, widgets.Row(1,
		newWordmark(app.Metadata().Name),
		layout.NewSpacer(),
		widgets.NewQuietButton("Join a match", theme.LoginIcon(), l.navigator.ShowJoin),
		widgets.NewQuietButton("Scores", theme.ListIcon(), l.navigator.ShowScores),
		widgets.NewQuietButton("Settings", theme.SettingsIcon(), l.navigator.ShowSettings),
		widgets.NewQuietButton("Quit", theme.LogoutIcon(), app.Quit)))
	keys := hints.NewBar(l.input, l.Scheme(),
		hints.Directions("Choose"), hints.Of("Play", input.Confirm), hints.Of("Join a match", input.Join), hints.Of("Help", input.Help),
		hints.Of("Settings", input.Settings).PadOnly(), hints.Of("Full screen", input.FullScreen))
	return widgets.Limit(168*look.Unit, 120*look.Unit, screen.NewPage(header, grid, keys))
}

func (l *launcher) Open() {
	for i, c := range l.cards {
		if i == l.selected {
			focus.Set(c)
		}
		background.Load(l.store, func(store *storage.Store) (string, error) { return bestOf(store, c.game.ID) },
			func(best string, err error) {
				if err == nil {
					c.best.SetText(best)
				}
			})
	}
}

func (*launcher) Scheme() *input.Scheme { return input.Launcher }

func (l *launcher) Press(event input.Event) bool {
	switch {
	case event.Proceeds():
		l.cards[l.selected].open()
	case event.Command == input.Join:
		l.navigator.ShowJoin()
	case event.Command == input.Back, event.Command.IsDirection() && focus.Current() == nil:
		focus.Set(l.cards[l.selected])
	default:
		return false
	}
	return true
}

// bestOf words the highest first place among a game's tables.
func bestOf(store *storage.Store, game games.ID) (string, error) {
	stored, err := store.Tables()
	if err != nil {
		return "", err
	}
	var leaders []storage.Row
	for _, table := range stored {
		if table.Game != string(game) || table.Ranking == storage.FastestTime {
			continue
		}
		table.Size = 1
		top, err := store.Top(table)
		if err != nil {
			return "", err
		}
		leaders = append(leaders, top...)
	}
	if len(leaders) == 0 {
		return "No score yet", nil
	}
	best := slices.MaxFunc(leaders, func(a, b storage.Row) int { // a score, which counts no games, goes before any wins
		return cmp.Or(cmp.Compare(min(b.Games, 1), min(a.Games, 1)), cmp.Compare(a.Wins, b.Wins), cmp.Compare(a.Score, b.Score))
	})
	if best.Games > 0 && best.Wins == 0 {
		return "No wins yet", nil
	}
	if best.Games > 0 {
		return "Most wins " + widgets.Thousands(best.Wins), nil
	}
	return "Best " + widgets.Points(best.Score), nil
}
