package overflow

import (
	"gridcade/games/overflow"
	"gridcade/internal/arena"
	"gridcade/internal/arena/voxel"
	"gridcade/storage"
	"gridcade/ui/internal/arenaview"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/screen"
)

var winsTable = storage.Table{Game: string(overflow.ID), Name: "matches", Ranking: storage.MostWins, Size: 10}

func (s *shared) matches() *screen.Matches {
	speeds := arenaview.Speeds{Slow: voxel.SlowStep, Normal: voxel.NormalStep, Fast: voxel.FastStep}
	options := arenaview.Options(voxel.Defaults, speeds, func(o *voxel.Options) *arena.Timing { return &o.Timing })
	world := screen.NewOption("World", voxel.Defaults, func(o voxel.Options) string { return o.Map }, s.stepWorld)
	return &screen.Matches{
		Rules: voxel.Rules(s.maps.Library), Moves: moves, View: s.newMatchView, Figures: arenaview.Figures,
		ViewerScheme:   input.OverflowViewer,
		Hints:          []hints.Hint{turnHint, zoomHint},
		Options:        append(options, world),
		CheckShareable: voxel.CheckForNetwork,
		Wins:           winsTable,
	}
}

// stepWorld passes over the files that cannot be used. The first screen says why.
func (s *shared) stepWorld(o *voxel.Options, by int) {
	names, _ := s.maps.Library.Names() // the built-in ones come even with an error
	name := o.Map
	for range names {
		name = arenaview.Next(names, name, by)
		if m, err := s.maps.Library.Load(name, nil); err == nil {
			o.Map, o.MapSHA256 = m.Name, m.SHA256
			return
		}
	}
}
