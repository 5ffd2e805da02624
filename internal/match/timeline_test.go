package match_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/match/matchtest"
)

func setup(seats int, options string) replay.File {
	return replay.File{Format: replay.MatchFormat, Game: "tug", Seed: 7, Options: json.RawMessage(options), Seats: make([]replay.Seat, seats)}
}

func timeline(t rapid.TB, file replay.File) *match.Timeline {
	t.Helper()
	line, err := match.NewTimeline(matchtest.Rules, file)
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func summary(t rapid.TB, line *match.Timeline) string {
	t.Helper()
	text, err := line.Summary()
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestEndings(t *testing.T) {
	for name, c := range map[string]struct {
		seats        int
		inputs, want string
		places       [match.MaxSeats]int
	}{
		"the last seat in wins":         {2, `[5,0,"quit"]`, `"ticks":5,"status":"over","winner":1`, [4]int{2, 1}},
		"no seat wins by its number":    {2, `[5,1,"quit"],[5,0,"quit"]`, `"ticks":5,"status":"over","winner":-1`, [4]int{1, 1}},
		"out together, one place":       {4, `[1,0,"quit"],[1,3,"quit"],[2,1,"quit"]`, `"winner":2`, [4]int{3, 2, 1, 3}},
		"merit decides when time is up": {3, `[0,2,"quit"],[90,1,"+grip"]`, `"ticks":100,"status":"over","winner":1`, [4]int{2, 1, 3}},
		"equal merit is a tie":          {2, `[100,0,"quit"]`, `"ticks":100,"status":"over","winner":-1`, [4]int{1, 1}},
	} {
		file, err := replay.Decode([]byte(`{"format":2,"game":"tug","seed":1,"options":{"ticks":100},"ticks":200,"seats":[{}` +
			strings.Repeat(",{}", c.seats-1) + `],"inputs":[` + c.inputs + `]}`))
		if err != nil {
			t.Fatal(err)
		}
		line := timeline(t, file)
		line.RunTo(file.Ticks)
		var places [match.MaxSeats]int
		for seat := range c.seats {
			places[seat] = line.State().Place(seat)
		}
		if got := summary(t, line); !strings.Contains(got, c.want) || places != c.places {
			t.Errorf("%s: got %s with places %v, want %s with %v", name, got, places, c.want, c.places)
		}
	}
}

func TestSummaryWhilePlaying(t *testing.T) {
	file := setup(3, `{"ticks":50}`)
	file.Seats[0].Name, file.Ticks = "Ada", 10
	file.Inputs = []replay.Input{{Tick: 4, Seat: 1, Action: "quit"}, {Tick: 11, Seat: 0, Action: "quit"}}
	got, err := matchtest.Rules.Summarize(file)
	const want = `{"game":"tug","ticks":10,"status":"playing","winner":null,"seats":[{"name":"Ada","out":null,"rope":100,"gripped":false},` +
		`{"name":"","out":4,"rope":0,"gripped":false},{"name":"","out":null,"rope":100,"gripped":false}],"ticks_left":40}`
	if string(got) != want || err != nil {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}

// However late inputs come, and however the clock moves, the state is that of a straight run.
func TestRollbackEqualsAStraightRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line := timeline(t, setup(3, `{"rope":40,"ticks":400}`))
		input := func() match.Input {
			return match.Input{
				Tick: max(0, line.Clock()+rapid.IntRange(-80, 15).Draw(t, "offset")), Seat: rapid.IntRange(0, 2).Draw(t, "seat"),
				Action: games.Action(rapid.IntRange(0, 2).Draw(t, "action")),
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"add":      func(*rapid.T) { line.Add(input()) },
			"predict":  func(*rapid.T) { line.Predict(input()) },
			"finalize": func(*rapid.T) { line.Finalize(line.Clock() - 15) },
			"run":      func(t *rapid.T) { line.RunTo(max(0, line.Clock()+rapid.IntRange(-70, 150).Draw(t, "ticks"))) },
			"compare": func(t *rapid.T) {
				line.DropPredictions()
				line.RunTo(line.Clock())
				if want, _ := matchtest.Rules.Summarize(line.File()); summary(t, line) != string(want) {
					t.Fatalf("got %s, want %s", summary(t, line), want)
				}
			},
		})
	})
}

func TestAPredictionActsAtOnceAndIsHeardOnce(t *testing.T) {
	line := timeline(t, setup(2, ""))
	tug, heard := line.State().Engine().(*matchtest.Tug), 0
	tug.Listen(func(matchtest.Pulled) { heard++ })
	line.RunTo(10)
	line.Predict(match.Input{Tick: 10, Action: matchtest.Pull})
	line.RunTo(10)
	pulled := tug.Rope[1]
	if pulled == 100 || heard != 1 {
		t.Fatalf("the rival has %d rope after %d pulls", pulled, heard)
	}

	line.RunTo(30)
	line.Add(match.Input{Tick: 14, Action: matchtest.Pull}) // the host has counted it later
	line.RunTo(31)
	if tug.Rope[1] != pulled || heard != 1 {
		t.Errorf("after the answer the rival has %d rope after %d pulls, want %d after 1", tug.Rope[1], heard, pulled)
	}

	line.Add(match.Input{Tick: 40, Action: matchtest.Pull})
	if line.Leap(50); heard != 1 || tug.Rope[1] == pulled {
		t.Errorf("after a leap the rival has %d rope, and %d pulls were heard", tug.Rope[1], heard)
	}
}

func TestAnIgnoredPredictionIsWithdrawn(t *testing.T) {
	line := timeline(t, setup(2, ""))
	tug := line.State().Engine().(*matchtest.Tug)
	line.Predict(match.Input{Action: matchtest.Grip})
	line.Finalize(20)
	if line.RunTo(35); tug.Rope[0] != 115 {
		t.Errorf("the rope is %d, want a grip from the first open tick", tug.Rope[0])
	}
	line.Finalize(100)
	if line.RunTo(115); tug.Rope[0] != 100 {
		t.Errorf("the rope is %d, want no grip", tug.Rope[0])
	}
}

func TestRollbackDoesNotAllocate(t *testing.T) {
	line := timeline(t, setup(4, ""))
	if allocations := testing.AllocsPerRun(20, func() { line.RunTo(85); line.RunTo(100) }); allocations > 0 {
		t.Errorf("going back and forward allocates %v times", allocations)
	}
}

func TestRefusals(t *testing.T) {
	for want, change := range map[string]func(*replay.File){
		"seat 1: strength is 0":  func(f *replay.File) { f.Seats[1].Options = json.RawMessage(`{"strength":0}`) },
		`option "rope" cannot`:   func(f *replay.File) { f.Options = json.RawMessage(`{"rope":"long"}`) },
		`unknown action "shove"`: func(f *replay.File) { f.Inputs = []replay.Input{{Action: "shove"}} },
		"is for seat 2":          func(f *replay.File) { f.Inputs = []replay.Input{{Seat: 2, Action: "pull"}} },
		"2 to 4 seats, not 1":    func(f *replay.File) { f.Seats = f.Seats[:1] },
		"solo game":              func(f *replay.File) { f.Format = replay.Format },
	} {
		file := setup(2, "")
		change(&file)
		if _, err := match.NewTimeline(matchtest.Rules, file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func FuzzMatchReplay(f *testing.F) {
	f.Add(`{"format":2,"game":"tug","seed":7,"ticks":60,"seats":[{"name":"A","options":{"strength":3}},{"bot":"hard"}],"inputs":[[1,0,"pull"],[1,1,"quit"]]}`)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := replay.Decode([]byte(text))
		if err != nil || file.Ticks > 10_000 {
			return
		}
		want, err := matchtest.Rules.Summarize(file)
		if err != nil {
			return
		}
		data, _ := file.Encode()
		if file, err = replay.Decode(data); err != nil {
			t.Fatalf("%s does not read back: %v", data, err)
		}
		if got, _ := matchtest.Rules.Summarize(file); string(got) != string(want) {
			t.Errorf("written and read again it ends in %s, not %s", got, want)
		}
	})
}
