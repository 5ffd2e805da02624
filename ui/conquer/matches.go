package conquer

import (
	"encoding/json"
	"slices"

	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/storage"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
)

// Practice has a table of its own, or beating an easy bot would count as much
// as beating a friend.
var (
	matchTable    = storage.Table{Game: string(gameID), Name: "matches", Ranking: storage.MostWins, Size: 10}
	practiceTable = storage.Table{Game: string(gameID), Name: "practice", Ranking: storage.MostWins, Size: 10}
)

var moveHints = []hints.Hint{hints.Directions("Move"), hints.Of("Hold (a box)", input.Hold).WithMouse("Mouse")}

// hostSetting is where format 1 of the store has the host's options.
var hostSetting = prefs.Setting[conquer.Settings]{Key: "conquer.host", Default: conquer.DefaultSettings()}

func newMatches() *screen.Matches {
	defaults := netgame.DefaultOptions()
	return &screen.Matches{
		Protocol: new(netgame.Game()), Board: newRound, Hints: moveHints, Wins: matchTable,
		FirstOptions: func(p *prefs.Prefs) json.RawMessage { return netgame.OptionsOf(hostSetting.Get(p)).JSON() },
		Options: []screen.Option{
			screen.NewOption("Board", defaults, showSize, stepSize),
			screen.NewOption("Goal", defaults, showGoal, stepGoal),
			screen.NewOption("Time limit", defaults, showTime, stepTime),
		},
	}
}

func showSize(o netgame.Options) string { return sizeLabel(o.Size) }

func stepSize(o *netgame.Options, by int) {
	o.Size = min(max(o.Size+by, conquer.MinSize), conquer.MaxSize)
}

func showGoal(o netgame.Options) string {
	if o.Goal == conquer.Majority {
		return say.Text("More than half")
	}
	return say.Text("An equal share")
}

func stepGoal(o *netgame.Options, _ int) {
	if o.Goal == conquer.Share {
		o.Goal = conquer.Majority
	} else {
		o.Goal = conquer.Share
	}
}

func showTime(o netgame.Options) string { return limitLabel(o.Settings().TimeLimit) }

func stepTime(o *netgame.Options, by int) {
	limits := []float64{0, 60, 120, 180, 240, 300, 420, 600, 900, 1200, 1800, 2700, 3600}
	i, listed := slices.BinarySearch(limits, o.Time)
	if listed || by < 0 {
		i += by
	}
	o.Time = limits[min(max(i, 0), len(limits)-1)]
}
