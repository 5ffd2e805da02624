package ui

import (
	"fmt"

	"gridcade/games/replay"
	"gridcade/storage"
)

// CannotWatch is the title of the dialog for a replay that will not play.
const CannotWatch = "The replay cannot be played"

// OpenFile takes a file from the player: something that a game imports, or a replay.
func (s *Shell) OpenFile(path string) {
	for _, game := range s.Games {
		if game.Import != nil && game.Import(s, path) {
			return
		}
	}
	s.loadAndWatch(func(*storage.Store) (replay.File, error) { return replay.ReadFile(path) })
}

// Watch opens the viewer on a recording of any game.
func (s *Shell) Watch(file replay.File) {
	replays, err := s.Games.ReplaysOf(file)
	if err != nil {
		s.ShowError(CannotWatch, err)
		return
	}
	s.Leave(func() { replays.Watch(s, file) })
}

func (s *Shell) loadAndWatch(load func(*storage.Store) (replay.File, error)) {
	Load(s, load, func(file replay.File, err error) {
		if err != nil {
			s.ShowError(CannotWatch, err)
			return
		}
		s.Watch(file)
	})
}

func (s *Shell) watchRow(row storage.Row) {
	s.loadAndWatch(func(store *storage.Store) (replay.File, error) {
		data, err := store.Replay(row.ID)
		if err != nil {
			return replay.File{}, err
		}
		return replay.Decode(data)
	})
}

func (s *Shell) exportRow(table storage.Table, row storage.Row) {
	Load(s, func(store *storage.Store) ([]byte, error) { return store.Replay(row.ID) }, func(data []byte, err error) {
		if err != nil {
			s.ShowError("The replay cannot be exported", err)
			return
		}
		s.saveFile("Export the replay", fmt.Sprintf("%s-%s-%.0f.json", table.Game, row.At.Local().Format("2006-01-02"), row.Score), data)
	})
}
