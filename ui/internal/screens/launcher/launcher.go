// Package launcher is the screen with a card for each game.
package launcher

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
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
	Attended() bool
}

type launcher struct {
	screen.Still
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
		widgets.NewQuietButton(say.Text("Join a match"), theme.LoginIcon(), l.navigator.ShowJoin),
		widgets.NewQuietButton(say.Text("Scores"), theme.ListIcon(), l.navigator.ShowScores),
		widgets.NewQuietButton(say.Text("Settings"), theme.SettingsIcon(), l.navigator.ShowSettings),
		widgets.NewQuietButton(say.Text("Quit"), theme.LogoutIcon(), app.Quit)))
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
		background.Load(l.store, func(store *storage.Store) ([]leader, error) { return leadersOf(store, c.game.ID) },
			func(leaders []leader, err error) {
				if err == nil {
					c.best.SetText(bestOf(c.game, leaders))
				}
			})
	}
}

// Pictures implements screen.Pictorial.
func (l *launcher) Pictures() (all []*canvas.Raster) {
	for _, c := range l.cards {
		all = append(all, c.picture)
	}
	return all
}

// Frame marks the card again when a click on the menu bar or on nothing has dropped the focus.
func (l *launcher) Frame(time.Duration) {
	if focus.Current() == nil && l.navigator.Attended() {
		focus.Set(l.cards[l.selected])
	}
}

func (*launcher) Scheme() *input.Scheme { return input.Launcher }

func (l *launcher) Press(event input.Event) bool {
	switch {
	case event.Proceeds():
		l.cards[l.selected].open()
	case event.Command == input.Join:
		l.navigator.ShowJoin()
	case event.Command == input.Back:
		focus.Set(l.cards[l.selected])
	default:
		return false
	}
	return true
}
