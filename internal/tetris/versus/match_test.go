package versus

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/games/tetris"
	"gridcade/internal/match"
)

// sample is a round of four bots. Its rules are frozen: it must end as it does for ever.
func sample(t testing.TB) replay.File {
	t.Helper()
	file, err := replay.ReadFile("testdata/four-seats.json")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func open(t interface{ Fatal(...any) }, file replay.File) (*match.Timeline, *Match) {
	timeline, err := match.NewTimeline(Rules, file)
	if err != nil {
		t.Fatal(err)
	}
	return timeline, timeline.State().Engine().(*Match)
}

func TestTheSampleEndsAsRecorded(t *testing.T) {
	got, err := Rules.Summarize(sample(t))
	want, _ := os.ReadFile("testdata/four-seats.result.json")
	if err != nil || !bytes.Equal(got, bytes.TrimSpace(want)) {
		t.Errorf("error %v, result\n%s", err, got)
	}
}

func TestBadSeatOptionsAreRefusedByName(t *testing.T) {
	for options, want := range map[string]string{
		`{"handicap": 4}`: "handicap is 4", `{"handicap": -1}`: "handicap is -1", `{"das": 61}`: "das is 61",
		`{"arr": -1}`: "arr is -1", `{"sdf": 41}`: "sdf is 41", `{"sdf": "fast"}`: `option "sdf"`,
	} {
		if _, err := Rules.TidySeatOptions([]byte(options)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", options, err)
		}
	}
}

func same(a, b *Match) bool {
	for i := range a.seats {
		s, o := &a.seats[i], &b.seats[i]
		g, h := s.Game(), o.Game()
		if s.seatState != o.seatState || !slices.Equal(s.incoming, o.incoming) || g.Piece() != h.Piece() ||
			g.Score() != h.Score() || g.Status() != h.Status() || g.Held() != h.Held() || !slices.Equal(g.Next(), h.Next()) {
			return false
		}
		for y := range 20 {
			if g.Row(y) != h.Row(y) {
				return false
			}
		}
	}
	return true
}

func TestRollingBackAtEveryTickChangesNothing(t *testing.T) {
	file := sample(t)
	straight, want := open(t, file)
	rolled, got := open(t, file)
	var wantEvents, gotEvents []Event
	want.Listen(func(e Event) { wantEvents = append(wantEvents, e) })
	got.Listen(func(e Event) { gotEvents = append(gotEvents, e) })
	for tick := 1; tick <= file.Ticks; tick++ {
		straight.RunTo(tick)
		rolled.RunTo(max(0, tick-1-tick%16))
		rolled.RunTo(tick)
		if !same(got, want) {
			t.Fatalf("the states differ at tick %d", tick)
		}
	}
	if len(wantEvents) == 0 || !slices.Equal(gotEvents, wantEvents) {
		t.Errorf("%d events were told, want the same %d", len(gotEvents), len(wantEvents))
	}
}

// Of two seats, each knows its own inputs at once, and its rival's 15 ticks late.
func TestALateRivalNeverChangesOnesOwnBoard(t *testing.T) {
	file := contest(t, "normal@4,normal@3", 1).File()
	straight, want := open(t, file)
	window, got := open(t, straight.Setup())
	for tick := range file.Ticks {
		for _, in := range file.Inputs {
			if action, _ := Rules.Action(in.Action); in.Tick+15*in.Seat == tick {
				window.Add(match.Input{Tick: in.Tick, Seat: in.Seat, Action: action})
			}
		}
		straight.RunTo(tick)
		window.RunTo(tick)
		own, _ := got.MarshalSeat(0)
		if truth, _ := want.MarshalSeat(0); !bytes.Equal(own, truth) && !window.State().Over() {
			t.Fatalf("at tick %d the window has\n%s\nand the host\n%s", tick, own, truth)
		}
	}
}

// Random play sends no rows, so the sample is disturbed in its stead.
func TestNoRowAndNoCellIsLost(t *testing.T) {
	file := sample(t)
	rapid.Check(t, func(t *rapid.T) {
		timeline, m := open(t, file)
		for range rapid.IntRange(0, 6).Draw(t, "inputs") {
			action, _ := Rules.Action(rapid.SampledFrom(append([]string{"quit"}, actions...)).Draw(t, "action"))
			tick, seat := rapid.IntRange(0, file.Ticks).Draw(t, "tick"), rapid.IntRange(0, 3).Draw(t, "seat")
			timeline.Add(match.Input{Tick: tick, Seat: seat, Action: action})
		}
		var rows [match.MaxSeats][eventTypes]int
		var aimedAt [match.MaxSeats]int
		m.Listen(func(e Event) {
			if rows[e.Seat][e.Type] += e.Rows; e.Type == Sent {
				aimedAt[e.Rival] += e.Rows
			}
		})
		timeline.RunTo(rapid.IntRange(0, file.Ticks).Draw(t, "end"))
		for flight := range m.Flights() {
			if aimedAt[flight.To] -= flight.Rows; m.IsOut(flight.To) || flight.From == flight.To || flight.Age >= TravelTicks {
				t.Fatalf("flight %+v", flight)
			}
		}
		for seat, r := range rows {
			s := m.Seat(seat)
			if !m.IsOut(seat) && (aimedAt[seat] != r[Arrived] || s.Waiting() != r[Arrived]-r[Cancelled]-r[Rose] ||
				s.Sent() != s.Attack()-r[Cancelled] || cells(s.Game()) != 4*s.Game().Pieces()+9*r[Rose]-10*s.Game().Lines()) {
				t.Fatalf("seat %d: %+v after events %v", seat, s.seatState, r)
			}
		}
	})
}

func cells(g *tetris.Game) (n int) {
	for y := -12; y < 20; y++ {
		for _, kind := range g.Row(y) {
			if kind != tetris.None {
				n++
			}
		}
	}
	return n
}

func TestSeatsThatPlayAlikeTie(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		file := replay.File{Format: replay.MatchFormat, Game: Rules.ID, Seed: games.Seed(rapid.Uint64().Draw(t, "seed"))}
		file.Seats = make([]replay.Seat, rapid.IntRange(2, 4).Draw(t, "seats"))
		for i, action := range rapid.SliceOf(rapid.SampledFrom(actions)).Draw(t, "actions") {
			for seat := range file.Seats {
				file.Inputs = append(file.Inputs, replay.Input{Tick: 5 * i, Seat: seat, Action: action})
			}
		}
		timeline, _ := open(t, file)
		if timeline.RunTo(TimeLimit); !timeline.State().Over() || timeline.State().Winner() != match.Tie {
			t.Fatalf("seat %d won", timeline.State().Winner())
		}
	})
}

// rollBack returns a function that goes back 15 ticks and forward again, with four
// boards in play and rows on their way.
func rollBack(t testing.TB) func() {
	timeline, m := open(t, sample(t))
	tick := 900
	for timeline.RunTo(tick); len(slices.Collect(m.Flights())) == 0 && tick < TimeLimit; timeline.RunTo(tick) {
		tick++
	}
	if slices.ContainsFunc([]int{0, 1, 2, 3}, m.IsOut) {
		t.Fatal("a seat is already out")
	}
	return func() {
		timeline.RunTo(tick - 15)
		timeline.RunTo(tick)
	}
}

func TestRollingBackAllocatesNothing(t *testing.T) {
	if n := testing.AllocsPerRun(10, rollBack(t)); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkRollBack15Ticks(b *testing.B) {
	run := rollBack(b)
	b.ReportAllocs()
	for b.Loop() {
		run()
	}
}

// A file is refused, or else plays to the same result after it is written again.
func FuzzFormat2(f *testing.F) {
	f.Add([]byte(`{"format": 2, "game": "tetris", "seed": 7, "options": {}, "ticks": 600,
		"seats": [{"name": "A", "options": {"das": 7, "sdf": 0, "handicap": 3}}, {"name": "", "bot": "hard"}, {}],
		"inputs": [[12, 0, "+left"], [14, 0, "+soft"], [30, 1, "drop"], [30, 1, "half"], [31, 0, "hold"], [40, 2, "quit"]]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := replay.Decode(data)
		if err != nil {
			return
		}
		want, err := Rules.Summarize(file)
		if err != nil {
			return
		}
		if data, err = file.Encode(); err == nil {
			file, err = replay.Decode(data)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := Rules.Summarize(file); !bytes.Equal(got, want) {
			t.Fatalf("got  %s\nwant %s", got, want)
		}
	})
}

func TestAMatchHasNoChargedPresses(t *testing.T) {
	file := sample(t)
	file.Inputs[0].Action = "charge-left"
	if _, err := match.NewTimeline(Rules, file); err == nil || !strings.Contains(err.Error(), "charge-left") {
		t.Errorf("got %v", err)
	}
}
