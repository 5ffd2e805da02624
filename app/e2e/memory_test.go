//go:build linux

package e2e

import (
	"flag"
	"strings"
	"testing"
	"time"

	"gridcade/app/e2e/internal/desktop"
	"gridcade/storage"
)

var everyScreen = flag.Bool("every-screen", false, "weigh a hundred visits to every screen, and not only to a few")

// roundTrip is the way to a screen and back.
type roundTrip struct {
	name   string
	always bool // also without -every-screen
	begin  func(*player)
	keys   string // each of them changes the picture
	// movingShare is how much of the window, from the top, never stands still.
	movingShare float64
	// loads is whether the first key leads to a screen that fills in afterwards.
	loads bool
}

var roundTrips = []roundTrip{
	{name: "tetris", begin: arcade(), keys: "Ctrl+1 Ctrl+l"},
	{name: "snake", begin: arcade(), keys: "Ctrl+2 Esc"},
	{name: "overflow", begin: arcade(), keys: "Ctrl+3 Esc"},
	{name: "conquer", begin: arcade(), keys: "Ctrl+4 Esc"},
	{name: "tetris-play", always: true, begin: (*player).startTetris, keys: "Enter Esc"},
	{name: "snake-play", begin: arcade("snake"), keys: "Enter Esc"},
	{name: "overflow-play", begin: arcade("overflow"), keys: "Enter Esc", movingShare: keyBarTop},
	{name: "conquer-play", begin: arcade("conquer"), keys: "Enter Esc"},
	{name: "lobby", begin: arcade("snake"), keys: "F3 Esc"},
	{name: "join", begin: arcade(), keys: "j Esc"},
	{name: "versus", begin: lobbyAfter((*player).startTetris), keys: "Enter Esc"},
	{name: "snake-arena", begin: lobbyAfter(arcade("snake")), keys: "Enter Esc"},
	{name: "overflow-arena", begin: lobbyAfter(arcade("overflow")), keys: "Enter Esc"},
	{name: "help", begin: arcade(), keys: "F1 Esc"},
	{name: "rules", always: true, begin: (*player).startTetris, keys: "F1 Esc"},
	{name: "settings", begin: arcade(), keys: "Ctrl+, PageDown PageDown PageDown PageDown Esc"},
	{name: "scores", begin: (*player).startWithFullTable, keys: "Ctrl+t Esc"},
	{name: "recent-games", begin: (*player).startAtRecentGames, keys: "Enter Esc"},
	{name: "maps", begin: arcade("overflow"), keys: "b Esc", movingShare: keyBarTop, loads: true},
	{name: "file-picker", begin: arcade(), keys: "Ctrl+o Esc"},
	{name: "about", begin: arcade(), keys: "Alt Left Down Down Enter Esc"},
	{name: "tetris-replay", begin: scoresWithReplay("tetris"), keys: "Enter Enter Esc"},
	{name: "snake-replay", begin: scoresWithReplay("snake"), keys: "Enter Enter Esc"},
	{name: "overflow-replay", begin: scoresWithReplay("overflow"), keys: "Enter Enter Esc"},
}

func TestVisitsGiveMemoryBack(t *testing.T) {
	t.Parallel()
	const allowedMB = 60
	for _, trip := range roundTrips {
		if !trip.always && !*everyScreen {
			continue
		}
		t.Run(trip.name, func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t)
			p.env = []string{"FYNE_CACHE=1h"} // on a slow machine, Fyne's own minute would hide what it keeps
			trip.begin(p)
			trip.repeat(p, 3)
			early := p.megabytesKept()
			trip.repeat(p, 97)
			late := p.megabytesKept()
			t.Logf("%d MB after 3 visits, %d MB after 100: %+d MB", early, late, late-early)
			if late-early > allowedMB {
				t.Errorf("memory grew by more than %d MB", allowedMB)
			}
			p.Close()
		})
	}
}

// megabytesKept waits for the collection that follows a change of screen. Before it, the
// figure would say only how many of the last trips' pictures are still lying about.
func (p *player) megabytesKept() int {
	time.Sleep(1500 * time.Millisecond)
	return p.Resident() >> 20
}

// repeat makes the trip as fast as the arcade can draw it. The first one may
// leave a mark, such as a button to continue; the others must end as it did.
func (r roundTrip) repeat(p *player, times int) {
	area := p.band(r.movingShare, 1)
	var end desktop.Picture
	for i := range times {
		for step, key := range strings.Fields(r.keys) {
			before := p.Picture(area)
			p.Press(desktop.Key(key))
			p.Await("the picture to change on "+key, func() bool { return p.Change(before) > 0 })
			if r.loads && step == 0 {
				p.settle()
			}
		}
		if i == 0 {
			p.settleIn(area)
			end = p.Picture(area)
		}
		p.Await("the screen where the trip began", func() bool { return p.Change(end) < 0.001 })
	}
}

func lobbyAfter(start func(*player)) func(*player) {
	return func(p *player) {
		start(p)
		p.Press("F3")
		p.settle()
	}
}

func (p *player) startWithFullTable() {
	p.addResults(100)
	p.start()
}

// startAtRecentGames leaves the focus on the button for a full list of them.
func (p *player) startAtRecentGames() {
	p.startWithReplays("snake", 20)
	p.Press("Ctrl+t", "Right") // beside an empty table, Enter goes to that button
	p.settle()
	p.Press("Enter")
	p.settle()
}

// scoresWithReplay opens the Scores screen on a row that has a replay.
func scoresWithReplay(game string) func(*player) {
	return func(p *player) {
		p.startWithReplays(game, 1)
		p.Press("Ctrl+t")
		p.settle()
	}
}

// startWithReplays stores results that each have a game's first moments.
func (p *player) startWithReplays(game string, count int) {
	p.start(game)
	p.Await("a kept game", func() bool {
		p.Press("Enter", "s", "p")
		return p.saved(game) != nil
	})
	recording, err := p.saved(game).Encode()
	must(p.tb, err)
	table := storage.Table{Game: game, Name: "short", Ranking: storage.HighScore, Size: 10}
	for range count {
		_, err = p.store.Add(table, storage.Result{Name: "ANN", Score: 1, Ranked: true, At: time.Now()}, recording)
		must(p.tb, err)
	}
}
