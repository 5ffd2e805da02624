// Package scores is the screen with every table, its totals and its chart.
package scores

import (
	"cmp"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/leaderboard"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Navigator is where the Scores screen leads.
type Navigator interface {
	ShowLauncher()
	ShowHelp()
	// ShowScoresOf shows a game's table, or with "" the one last played.
	ShowScoresOf(game games.ID, table string)
}

// Services is what the Scores screen needs.
type Services struct {
	Navigator Navigator
	Input     *input.Layer
	Dialogs   *dialog.Stack
	Prefs     *prefs.Prefs
	Scores    leaderboard.Source
	Games     screen.Catalog
}

// Screen shows one game's tables, one at a time.
type Screen struct {
	screen.Still
	Services
	game   screen.Game
	tables []storage.Table
	table  storage.Table

	gameChoice            *widgets.Choice[games.ID]
	previous, next        *widgets.Button
	tableName, place      *widgets.Text
	board                 *leaderboard.Board
	played, time          *widgets.Figure
	overall               *widgets.Text
	chart                 *chart
	side                  *fyne.Container
	recent, rounds, clear *widgets.Button
	listed                recentList
	legend                *hints.Legend
	browsing              bool // as the legend has it
}

// New opens on a game's table, or with "" on the one last played.
func New(services Services, game screen.Game, table string) *Screen {
	return &Screen{
		Services: services, game: game, table: storage.Table{Name: table},
		tableName: widgets.NewHeading("", look.Large).Centered().Shortened(),
		place:     widgets.NewCaption("").Centered(),
		board:     services.Scores.New(),
		played:    widgets.NewFigure(say.Text("Games (played)")),
		time:      widgets.NewFigure(say.Text("Time played")),
		overall:   widgets.NewCaption("").Shortened(),
		chart:     newChart(),
	}
}

// Table returns the name of the table that is showing.
func (s *Screen) Table() string { return s.table.Name }

// Content implements screen.Screen.
func (s *Screen) Content() fyne.CanvasObject {
	var options []widgets.Option[games.ID]
	for _, game := range s.Games {
		options = append(options, widgets.Option[games.ID]{Label: game.Title, Value: game.ID})
	}
	s.gameChoice = widgets.NewChoice(options, s.game.ID, func(id games.ID) { s.Navigator.ShowScoresOf(id, "") })
	s.previous = widgets.NewQuietButton("", theme.MoveUpIcon(), func() { s.stepTable(-1) }).Labelled(say.Text("Previous table"))
	s.next = widgets.NewQuietButton("", theme.MoveDownIcon(), func() { s.stepTable(1) }).Labelled(say.Text("Next table"))
	s.rounds = widgets.NewButton(say.Text("Last rounds…"), theme.HistoryIcon(), s.showRounds)
	s.rounds.Hide()
	s.recent = widgets.NewButton(say.Text("Recent games…"), theme.HistoryIcon(), s.showRecent)
	s.clear = widgets.NewButton(say.Text("Clear table…"), theme.DeleteIcon(), s.askToClear)

	picker := widgets.AtLeast(0, 5*look.Unit, widgets.Beside(1, s.previous, widgets.Column(0, s.tableName, s.place), s.next))
	table := widgets.NewPanel(widgets.Sandwich(1, picker, s.board.Table, nil))
	totals := widgets.NewPanel(widgets.Column(1, widgets.Even(1, s.played, s.time), s.overall))
	s.side = widgets.Sandwich(2, totals, widgets.NewPanel(s.chart), widgets.Column(1, s.recent, s.rounds, s.clear))
	body := widgets.Sandwich(2, s.gameChoice, container.New(splitLayout{}, table, s.side), nil)
	s.legend, s.browsing = hints.NewBar(s.Input, s.Scheme(), hintsFor(true)...), true
	header := screen.NewHeader("Games", s.Navigator.ShowLauncher, widgets.NewHeading(say.Text("Scores"), look.Heading).Centered(), s.Navigator.ShowHelp)
	return widgets.Limit(168*look.Unit, 108*look.Unit, screen.NewPage(header, body, s.legend))
}

// Open implements screen.Screen.
func (s *Screen) Open() {
	var latest string
	background.Load(s.Scores.Store, func(store *storage.Store) ([]storage.Table, error) {
		stored, err := store.Tables()
		if err != nil {
			return nil, err
		}
		tables := tablesOf(s.game, stored)
		latest, err = lastPlayed(store, tables)
		return tables, err
	}, func(tables []storage.Table, err error) {
		if err != nil {
			s.board.Table.SetError(err)
			return
		}
		s.tables, s.table.Name = tables, cmp.Or(s.table.Name, latest)
		widgets.SetVisible(s.previous, len(s.tables) > 1)
		widgets.SetVisible(s.next, len(s.tables) > 1)
		s.stepTable(0)
	})
}

// isBrowsing reports whether the directions choose the game and the table, as
// they do until a control takes the focus.
func isBrowsing() bool { return focus.Current() == nil }

func hintsFor(browsing bool) []hints.Hint {
	back := hints.Of("Back", input.Back)
	if !browsing {
		return []hints.Hint{hints.Directions("Move (the focus)"), hints.Of("Choose", input.Confirm), back}
	}
	return []hints.Hint{
		hints.Of("Game", input.Left, input.Right), hints.Of("Table (of scores)", input.Up, input.Down),
		hints.Of("Replays", input.Confirm), back,
	}
}

// Frame implements screen.Screen. It keeps the legend true as the focus moves.
func (s *Screen) Frame(time.Duration) {
	if browsing := isBrowsing(); browsing != s.browsing && !s.Dialogs.IsOpen() {
		s.browsing = browsing
		s.legend.Set(s.Scheme(), hintsFor(browsing)...)
	}
}

// Press implements screen.Screen.
func (s *Screen) Press(event input.Event) bool {
	x, y := event.Command.Step()
	switch browsing := isBrowsing(); {
	case event.Command == input.PreviousPage:
		s.gameChoice.Step(-1)
	case event.Command == input.NextPage:
		s.gameChoice.Step(1)
	case x != 0 && browsing:
		s.gameChoice.Step(x)
	case y != 0 && browsing:
		s.stepTable(y)
	case event.Proceeds() && s.rounds.Visible():
		focus.Set(s.rounds)
	case event.Proceeds() && s.board.Table.Disabled():
		focus.Set(s.recent)
	case event.Proceeds():
		focus.Set(s.board.Table)
	case event.Command == input.Back && browsing:
		s.Navigator.ShowLauncher()
	case event.Command == input.Back:
		focus.Set(nil)
	default:
		return false
	}
	return true
}

func (s *Screen) stepTable(by int) {
	if len(s.tables) == 0 {
		return
	}
	index := max(0, slices.IndexFunc(s.tables, func(t storage.Table) bool { return t.Name == s.table.Name }))
	index = (index + by + len(s.tables)) % len(s.tables)
	s.table = s.tables[index]
	s.tableName.SetText(s.game.TitleOf(s.table))
	s.place.SetText(placeAmong(index, len(s.tables)))

	widgets.SetVisible(s.rounds, s.table.Ranking == storage.MostWins)
	widgets.SetVisible(s.recent, !s.rounds.Visible())
	s.side.Refresh()
	table, name := s.table, s.Prefs.PlayerName()
	s.board.Load(table, storage.Result{Name: name})
	background.Load(s.Scores.Store, func(store *storage.Store) (record, error) { return readRecord(store, table, name) }, s.showRecord)
}

func (s *Screen) showRecord(r record, err error) {
	if err != nil {
		return // the table says why
	}
	s.played.SetNumber(r.totals.Games)
	s.time.SetText(timePlayed(r.totals))
	s.overall.SetText(say.Count("Whole arcade: %d played, %s (games, and their time)", r.overall.Games, timePlayed(r.overall)))
	s.chart.set(r.series)
	s.clear.SetEnabled(r.totals.Games > 0)
}

func (s *Screen) askToClear() {
	table := s.table
	question := say.Text("Every result and replay of %s: %s will be deleted. This cannot be undone.", s.game.Title, s.tableName.Text)
	s.Dialogs.Ask(say.Text("Clear this table?"), question, say.Text("Clear table"), func() {
		s.Scores.Store.Save(func(store *storage.Store) error { return store.Clear(table) })
		s.Open()
	})
}

func placeAmong(index, count int) string {
	if count == 1 {
		return ""
	}
	return say.Text("Table %d of %d", index+1, count)
}

func timePlayed(totals storage.Totals) string {
	played := games.Duration(totals.Ticks)
	if played < time.Hour {
		return widgets.Clock(played)
	}
	return say.Text("%dh %02dm (hours and minutes)", int(played.Hours()), int(played.Minutes())%60)
}

// splitLayout gives the first of two objects the larger part of the width.
type splitLayout struct{}

func (splitLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (splitLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const gap = 2 * look.Unit
	left := size.Width * 5 / 8
	widgets.Place(objects[0], 0, 0, left, size.Height)
	widgets.Place(objects[1], left+gap, 0, size.Width-left-gap, size.Height)
}
