package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridcade/storage"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// launcher shows a card for each game.
type launcher struct {
	BaseScreen
	shell    *Shell
	cards    []*card
	selected int
}

// newLauncher selects the game that was last played, which may be nil.
func newLauncher(s *Shell, last *Game) *launcher {
	l := &launcher{shell: s}
	for i, game := range s.Games {
		l.cards = append(l.cards, newCard(game, func() { l.choose(i) }, func() { s.Open(game.ID) }))
		if last != nil && last.ID == game.ID {
			l.selected = i
		}
	}
	return l
}

// columns keeps the cards in two rows.
func (l *launcher) columns() int { return max(2, (len(l.cards)+1)/2) }

func (l *launcher) Content() fyne.CanvasObject {
	s := l.shell
	grid := container.NewGridWithColumns(l.columns())
	for _, c := range l.cards {
		grid.Add(widgets.Pad(0.75, 0.75, c)) // with the grid's own padding, two units apart
	}
	header := widgets.Pad(0.75, 0.5, widgets.Row(1,
		newWordmark(s.App.Metadata().Name),
		layout.NewSpacer(),
		widgets.NewQuietButton("Scores", theme.ListIcon(), s.ShowScores),
		widgets.NewQuietButton("Settings", theme.SettingsIcon(), s.ShowSettings)))
	hints := widgets.NewKeyBar(
		widgets.Keys("Choose", fyne.KeyLeft, fyne.KeyUp, fyne.KeyDown, fyne.KeyRight),
		widgets.Keys("Play", fyne.KeyReturn), widgets.Keys("Help", fyne.KeyF1), fullScreenHint())
	return widgets.Limit(168*look.Unit, 120*look.Unit, NewPage(header, grid, hints))
}

func (l *launcher) Open() {
	l.choose(l.selected)
	for _, c := range l.cards {
		Load(l.shell, func(store *storage.Store) (string, error) { return bestOf(store, c.game) },
			func(best string, err error) {
				if err == nil {
					c.best.SetText(best)
				}
			})
	}
}

func (l *launcher) choose(index int) {
	l.selected = index
	for i, c := range l.cards {
		c.setSelected(i == index)
	}
}

func (l *launcher) KeyDown(key keys.Key) {
	moves := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -l.columns(), fyne.KeyDown: l.columns()}
	if key.Name == fyne.KeyReturn || key.Name == fyne.KeySpace {
		l.cards[l.selected].open()
	} else if move, ok := moves[key.Name]; ok {
		l.shell.Focus(nil)
		if next := l.selected + move; next >= 0 && next < len(l.cards) {
			l.choose(next)
		}
	}
}

// bestOf words the highest first place among a game's tables.
func bestOf(store *storage.Store, game Game) (string, error) {
	stored, err := store.Tables()
	if err != nil {
		return "", err
	}
	var leaders []storage.Row
	for _, table := range stored {
		if table.Game != string(game.ID) || table.Ranking == storage.FastestTime {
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
	best := slices.MaxFunc(leaders, func(a, b storage.Row) int { return cmp.Or(cmp.Compare(a.Wins, b.Wins), cmp.Compare(a.Score, b.Score)) })
	if best.Games > 0 {
		return "Most wins " + widgets.Thousands(best.Wins), nil
	}
	return "Best " + widgets.Points(best.Score), nil
}
