package navigator

import (
	"time"

	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/widgets"
)

// ChooseReplay asks for a replay file, and opens it.
func (n *Navigator) ChooseReplay() {
	if !n.Services.Dialogs.IsOpen() {
		n.Services.Files.Open(say.Text("Open a replay"), ".json", n.OpenFile)
	}
}

// OpenFile takes a file from the player: something that a game imports, or a replay.
func (n *Navigator) OpenFile(path string) {
	for _, game := range n.Games {
		if game.Import != nil && game.Import(n.Services, path) {
			return
		}
	}
	background.Run(n.Services.Tasks, func() (replay.File, error) { return n.Games.ReadReplay(path) }, n.watchLoaded)
}

// Watch opens the viewer on a recording of any game.
func (n *Navigator) Watch(file replay.File) {
	replays, err := n.Games.ReplaysOf(file)
	if err != nil {
		n.Services.Dialogs.ShowError(screen.CannotWatch, err)
		return
	}
	n.Leave(func() { replays.Watch(n.Services, file) })
}

func (n *Navigator) watchLoaded(file replay.File, err error) {
	if err != nil {
		n.Services.Dialogs.ShowError(screen.CannotWatch, err)
		return
	}
	n.Watch(file)
}

func (n *Navigator) columnsOf(table storage.Table) []widgets.ScoreColumn {
	game, _ := n.Games.Find(games.ID(table.Game))
	return game.ColumnsOf(table)
}

// actionsOf puts Watch and Export on the rows of a game that has replays.
func (n *Navigator) actionsOf(table storage.Table) []widgets.RowAction {
	if game, _ := n.Games.Find(games.ID(table.Game)); game.Replays == nil {
		return nil
	}
	return []widgets.RowAction{
		{Name: say.Text("Watch"), Icon: theme.MediaPlayIcon(), Do: func(row storage.Row) { n.loadRow(row, n.watchLoaded) }},
		{Name: say.Text("Export"), Icon: theme.DownloadIcon(), Do: func(row storage.Row) { n.exportRow(table, row) }},
	}
}

// loadRow reads a row's replay, and puts the row's name and date on it.
func (n *Navigator) loadRow(row storage.Row, done func(replay.File, error)) {
	background.Load(n.Services.Store, func(store *storage.Store) (replay.File, error) {
		data, err := store.Replay(row.ID)
		if err != nil {
			return replay.File{}, err
		}
		file, err := replay.Decode(data)
		file.Name, file.At = row.Name, row.At.UTC().Truncate(time.Second)
		return file, err
	}, done)
}
