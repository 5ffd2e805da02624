package overflow

import (
	"encoding/json"
	"path/filepath"

	"gridcade/games/overflow"
	"gridcade/games/overflow/library"
	"gridcade/games/replay"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
)

// mapOf returns the map of a game or a match, which both name it in the same way.
func mapOf(file replay.File) (options overflow.Options) {
	_ = json.Unmarshal(file.Options, &options) // With no options, the map is built in.
	return options
}

// offerMap asks whether to save a player's map beside a replay of it, unless it is there already.
func (s *shared) offerMap(services screen.Services, file replay.File, path string) {
	options, folder := mapOf(file), filepath.Dir(path)
	if options.MapSHA256 == "" {
		return
	}
	background.Run(services.Tasks, func() (library.Entry, error) {
		if (library.Entry{SHA256: options.MapSHA256}).IsIn(folder) {
			return library.Entry{}, nil
		}
		return s.maps.Library.Locate(options.Map, options.MapSHA256)
	}, func(m library.Entry, err error) {
		if err != nil {
			services.Dialogs.Announce("The replay will not play without its map: %v", err)
		} else if m.Path != "" {
			question := say.Text("This game was played on “%s”, a map of your own. Anyone who watches it needs that file too.", m.Name)
			services.Dialogs.Offer(say.Text("Save the map beside the replay?"), question, say.Text("Save the map"), func() { copyMap(services, m, folder) }, nil)
		}
	})
}

func copyMap(services screen.Services, m library.Entry, folder string) {
	services.Tasks.Complete(func() {
		path, err := m.CopyTo(folder)
		services.Tasks.Do(func() {
			if err != nil {
				services.Dialogs.ShowError("The map cannot be saved", err)
			} else {
				services.Dialogs.Announce("Saved as %s", path)
			}
		})
	})
}
