package ui

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"gridcade/games"
	"gridcade/storage"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// scoresScreen shows one game's tables, one at a time, with totals and a chart.
type scoresScreen struct {
	BaseScreen
	shell  *Shell
	game   Game
	tables []storage.Table
	table  storage.Table

	gameChoice       *widgets.Choice[games.ID]
	previous, next   *widgets.Button
	tableName, place *widgets.Text
	board            *Leaderboard
	played, time     *widgets.Figure
	overall          *widgets.Text
	chart            *chart
	clear            *widgets.Button
}

// showScores opens on a game, which may be nil, and a table, or with "" the last played.
func (s *Shell) showScores(game *Game, table string) {
	if game == nil {
		game = &s.Games[0]
	}
	s.enter(game)
	screen := &scoresScreen{
		shell: s, game: *game, table: storage.Table{Name: table},
		tableName: widgets.NewHeading("", look.Large).Centered().Shortened(),
		place:     widgets.NewCaption("").Centered(),
		board:     s.NewLeaderboard(),
		played:    widgets.NewFigure("Games"),
		time:      widgets.NewFigure("Time played"),
		overall:   widgets.NewCaption("").Shortened(),
		chart:     newChart(),
	}
	s.goHome = func() { s.showScores(game, screen.table.Name) }
	s.Show(screen)
}

func (c *scoresScreen) Content() fyne.CanvasObject {
	s := c.shell
	var options []widgets.Option[games.ID]
	for _, game := range s.Games {
		options = append(options, widgets.Option[games.ID]{Label: game.Title, Value: game.ID})
	}
	c.gameChoice = widgets.NewChoice(options, c.game.ID, c.chooseGame)
	c.previous = widgets.NewQuietButton("", theme.MoveUpIcon(), func() { c.stepTable(-1) })
	c.next = widgets.NewQuietButton("", theme.MoveDownIcon(), func() { c.stepTable(1) })
	c.clear = widgets.NewButton("Clear table…", theme.DeleteIcon(), c.askToClear)

	picker := widgets.AtLeast(0, 5*look.Unit, widgets.Beside(1, c.previous, widgets.Column(0, c.tableName, c.place), c.next))
	table := widgets.NewPanel(widgets.Sandwich(1, picker, c.board.Table, nil))
	totals := widgets.NewPanel(widgets.Column(1, widgets.Even(1, c.played, c.time), c.overall))
	side := widgets.Sandwich(2, totals, widgets.NewPanel(c.chart), c.clear)
	body := widgets.Sandwich(2, c.gameChoice, container.New(splitLayout{}, table, side), nil)
	hints := widgets.NewKeyBar(
		widgets.Keys("Game", fyne.KeyLeft, fyne.KeyRight), widgets.Keys("Table", fyne.KeyUp, fyne.KeyDown),
		widgets.Keys("Replays", fyne.KeyReturn), widgets.Keys("Back", fyne.KeyEscape))
	header := s.NewHeader("Games", s.ShowLauncher, widgets.NewHeading("Scores", look.Heading).Centered())
	return widgets.Limit(168*look.Unit, 108*look.Unit, NewPage(header, body, hints))
}

func (c *scoresScreen) Open() {
	var latest string
	Load(c.shell, func(store *storage.Store) ([]storage.Table, error) {
		stored, err := store.Tables()
		if err != nil {
			return nil, err
		}
		tables := c.game.tables(stored)
		latest, err = lastPlayed(store, tables)
		return tables, err
	}, func(tables []storage.Table, err error) {
		if err != nil {
			c.board.Table.SetError(err)
			return
		}
		c.tables, c.table.Name = tables, cmp.Or(c.table.Name, latest)
		widgets.SetVisible(c.previous, len(c.tables) > 1)
		widgets.SetVisible(c.next, len(c.tables) > 1)
		c.stepTable(0)
	})
}

func (c *scoresScreen) KeyDown(key keys.Key) {
	switch key.Name {
	case fyne.KeyLeft:
		c.gameChoice.Step(-1)
	case fyne.KeyRight:
		c.gameChoice.Step(1)
	case fyne.KeyUp:
		c.stepTable(-1)
	case fyne.KeyDown:
		c.stepTable(1)
	case fyne.KeyReturn:
		c.shell.Focus(c.board.Table)
	case fyne.KeyEscape:
		if c.board.Table.Focused() {
			c.shell.Focus(nil)
		} else {
			c.shell.ShowLauncher()
		}
	}
}

func (c *scoresScreen) chooseGame(id games.ID) {
	game, _ := c.shell.Games.Find(id)
	c.shell.showScores(&game, "")
}

func (c *scoresScreen) stepTable(by int) {
	if len(c.tables) == 0 {
		return
	}
	index := max(0, slices.IndexFunc(c.tables, func(t storage.Table) bool { return t.Name == c.table.Name }))
	index = (index + by + len(c.tables)) % len(c.tables)
	c.table = c.tables[index]
	c.tableName.SetText(cases.Title(language.English, cases.NoLower).String(c.table.Name))
	c.place.SetText(placeAmong(index, len(c.tables)))
	c.board.Load(c.table, storage.Result{Name: c.shell.PlayerName()})

	table, name := c.table, c.shell.PlayerName()
	Load(c.shell, func(store *storage.Store) (record, error) { return readRecord(store, table, name) }, c.showRecord)
}

func (c *scoresScreen) showRecord(r record, err error) {
	if err != nil {
		return // the table says why
	}
	c.played.SetNumber(r.totals.Games)
	c.time.SetText(timePlayed(r.totals))
	c.overall.SetText(fmt.Sprintf("Whole arcade: %s played, %s", widgets.Thousands(r.overall.Games), timePlayed(r.overall)))
	c.chart.set(r.series)
	c.clear.SetEnabled(r.totals.Games > 0)
}

func (c *scoresScreen) askToClear() {
	table := c.table
	question := fmt.Sprintf("Every result and replay of %s: %s will be deleted. This cannot be undone.", c.game.Title, c.tableName.Text)
	c.shell.Ask("Clear this table?", question, "Clear table", func() {
		c.shell.Save(func(store *storage.Store) error { return store.Clear(table) })
		c.Open()
	})
}

func placeAmong(index, count int) string {
	if count == 1 {
		return ""
	}
	return fmt.Sprintf("Table %d of %d", index+1, count)
}

func timePlayed(totals storage.Totals) string {
	played := games.Duration(totals.Ticks)
	if played < time.Hour {
		return widgets.Clock(played)
	}
	return fmt.Sprintf("%sh %02dm", widgets.Thousands(int(played.Hours())), int(played.Minutes())%60)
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
