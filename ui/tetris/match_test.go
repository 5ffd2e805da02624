package tetris

import (
	"encoding/json"
	"image"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/games/tetris"
	"gridcade/internal/match"
	"gridcade/internal/tetris/versus"
	"gridcade/storage"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/screen"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/tetris/internal/sounds"
	"gridcade/ui/uitest"
)

// round is a screen with a match's view and nothing else, which a test plays.
type round struct {
	screen.Base
	*match.Timeline
	arcade *uitest.Arcade
	view   *matchView
	moment motion.Moment
}

func (r *round) Content() fyne.CanvasObject { return r.view.Content() }

func (r *round) Frame(time.Duration) { r.view.Draw(r.moment) }

func (r *round) Close() { r.view.Close() }

func showRound(t testing.TB, file replay.File, local ...screen.LocalSeat) *round {
	t.Helper()
	timeline, err := match.NewTimeline(versus.Rules, file)
	if err != nil {
		t.Fatal(err)
	}
	a := uitest.New(t, Game())
	r := &round{Timeline: timeline, arcade: a, view: newMatchView(a.Services(), screen.Lineup{Setup: file, Local: local}).(*matchView)}
	r.view.Attach(r.State())
	a.Services().Navigator.Enter(tetris.Rules.ID)
	a.Services().Navigator.Show(r)
	a.Frame(0)
	return r
}

func (r *round) tick() {
	r.RunTo(r.Clock() + 1)
	r.arcade.Frame(games.Duration(1))
}

func (r *round) until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for ; !holds(); r.tick() {
		if r.State().Over() {
			t.Fatalf("the match ended before %s", what)
		}
	}
}

func (r *round) act(seat int, action games.Action) {
	r.Add(match.Input{Tick: r.Clock(), Seat: seat, Action: action})
	r.tick()
}

func (r *round) isBlank(seat int) bool {
	b := r.view.boards[seat]
	return b.well.scene == blocks.Compose(b.seat.Game(), blocks.Moment{Hidden: true}) && b.trays.next.kinds[0] == tetris.None
}

func among(seats int) replay.File {
	file := replay.File{Format: replay.MatchFormat, Game: tetris.Rules.ID, Seed: 7}
	for _, name := range []string{"One", "Two", "Three", "Four"}[:seats] {
		file.Seats = append(file.Seats, replay.Seat{Name: name})
	}
	return file
}

// amongBots returns a round that bots of these kinds have played.
func amongBots(t testing.TB, kinds ...replay.BotKind) replay.File {
	t.Helper()
	contest := match.Contest{Rules: versus.Rules}
	for _, kind := range kinds {
		contest.Bots = append(contest.Bots, match.BotChoice{Kind: kind})
	}
	timeline, err := contest.Play(t.Context(), 7)
	if err != nil {
		t.Fatal(err)
	}
	return timeline.File()
}

func atSeats(seats ...int) (local []screen.LocalSeat) {
	for _, seat := range seats {
		local = append(local, screen.LocalSeat{Seat: seat})
	}
	return local
}

func TestBoardsFitAndOnlyALonePlayersIsLarger(t *testing.T) {
	for seats := match.MinSeats; seats <= match.MaxSeats; seats++ {
		for _, local := range [][]int{nil, {1}, {0, 1}} {
			r := showRound(t, among(seats), atSeats(local...)...)
			for _, size := range []fyne.Size{{Width: 768, Height: 440}, {Width: 1888, Height: 950}} {
				row := boardRow(r.view.boards)
				row.Layout(nil, size)
				var right float32
				for seat, b := range row {
					at := b.content.Position()
					end := at.Add(b.content.Size())
					if at.X < right || at.Y < 0 || end.X > size.Width || end.Y > size.Height {
						t.Errorf("%d seats, %v local, in %v: board %d goes from %v to %v", seats, local, size, seat, at, end)
					}
					right = end.X
					equal(t, "a board is smaller", b.well.cell() < row[1].well.cell(), len(local) == 1 && seat != 1)
				}
			}
		}
	}
}

func TestTheCountdownShowsEachPlayersKeysAndNoPieces(t *testing.T) {
	file := among(3)
	file.Seats[2].Options = json.RawMessage(`{"handicap":2}`)
	r := showRound(t, file,
		screen.LocalSeat{Seat: 0, Controller: input.Controller{Side: input.LeftSide}},
		screen.LocalSeat{Seat: 1, Controller: input.Controller{Side: input.RightSide}})
	r.moment.Counting = true
	r.arcade.Frame(0)
	r.arcade.Expect("YOU Move A D", "Hard drop W", "Hard drop ↑", "Three Handicap 2")
	equal(t, "the wells are blank", r.isBlank(0) && r.isBlank(2), true)
	equal(t, "the tune plays", r.view.music.Playing(), false)

	r.moment.Counting = false
	r.tick()
	equal(t, "the keys stay", r.arcade.Shows("YOU"), false)
	equal(t, "the well stays blank", r.isBlank(0), false)
	equal(t, "the tune plays", r.view.music.Playing(), true)
}

func TestAPauseHidesTheStacksFromPlayersOnly(t *testing.T) {
	for _, local := range [][]int{nil, {0}} {
		r := showRound(t, among(2), atSeats(local...)...)
		r.moment.Paused = true
		r.arcade.Frame(0)
		equal(t, "the well is blank", r.isBlank(1), local != nil)
		equal(t, "the tune plays", r.view.music.Playing(), false)
	}
}

func TestAnAttackFliesWaitsAndRises(t *testing.T) {
	for reduced, wantBalls := range map[bool]int{false: len(comet{}.balls), true: 1} {
		r := showRound(t, amongBots(t, match.Normal, match.Easy))
		prefs.ReducedMotion.Set(r.arcade.Services().Prefs, reduced)
		r.until(t, "an attack", func() bool { return len(r.view.flights.comets) > 0 })
		balls, target := r.view.flights.comets[0].balls, r.view.boards[1]
		start := balls[0].Position().X
		for range versus.TravelTicks / 2 {
			r.tick()
		}
		equal(t, "it nears its target", balls[0].Position().X > start, true)
		equal(t, "balls", len(slices.DeleteFunc(balls[:], func(ball *canvas.Raster) bool { return ball.Hidden })), wantBalls)

		r.until(t, "its arrival", func() bool { return target.waiting.Waiting > 0 })
		equal(t, "it still flies", balls[0].Visible(), false)
		equal(t, "ripe rows", target.waiting.Ripe, 0)
		r.until(t, "its ripening", func() bool { return target.waiting.Ripe > 0 })
		target.well.clear() // some rows may have risen in the tick that they ripened
		r.until(t, "its rising", func() bool { return target.well.risen > 0 })
		equal(t, "the well is jolted", target.well.picture.Position().Y != 0, !reduced)
	}
}

func TestTheTuneQuickensForOnesOwnStackOnly(t *testing.T) {
	for _, local := range []int{0, 1} {
		r := showRound(t, among(2), atSeats(local)...)
		for !r.view.boards[0].nearTop {
			r.act(0, tetris.HardDrop)
		}
		equal(t, "tempo", r.view.music.Tempo(), sounds.MatchTempo(1, local == 0))
	}
}

func TestARollbackBringsASeatBackIn(t *testing.T) {
	r := showRound(t, among(3), atSeats(0)...)
	before := r.view.boards[2].well.scene
	r.Predict(match.Input{Tick: 0, Seat: 2, Action: match.Quit})
	for range 10 {
		r.tick()
	}
	r.arcade.Expect("OUT 3rd")

	r.DropPredictions()
	r.tick()
	equal(t, "the seat is out", r.arcade.Shows("OUT"), false)
	equal(t, "its well is as before", r.view.boards[2].well.scene == before, true)
}

func TestOnlyAReplayNamesTheWinner(t *testing.T) {
	r := showRound(t, among(2), atSeats(0)...)
	r.act(1, match.Quit)
	r.arcade.Expect("OUT 2nd")
	equal(t, "the winner shows in a live match", r.arcade.Shows("WINNER"), false)
	equal(t, "the tune plays", r.view.music.Playing(), false)

	a := r.arcade
	a.Services().Navigator.Game().Replays.Watch(a.Services(), r.File())
	a.Settle()
	pass(a, 2)
	a.Expect("Tetris replay", "WINNER 1st", "OUT 2nd")
}

func TestWinsDoNotHideTheBestScore(t *testing.T) {
	a := uitest.New(t, Game())
	if err := a.Store.AddMatch(winsTable, "first", []storage.Result{{Name: "One", Won: true, Ranked: true}}); err != nil {
		t.Fatal(err)
	}
	a = a.Restart()
	a.Expect("Most wins 1")
	if _, err := a.Store.Add(table(tetris.Rules.Defaults), storage.Result{Name: "ONE", Score: 80, Ranked: true}, nil); err != nil {
		t.Fatal(err)
	}
	a.Restart().Expect("Best 80")
}

// BenchmarkMatchFrame runs a tick of four boards in the default window, draws it,
// and paints the wells that have changed. It leaves out OpenGL.
func BenchmarkMatchFrame(b *testing.B) {
	file := amongBots(b, match.Normal, match.Normal, match.Normal, match.Normal)
	r := showRound(b, file)
	shown := make([]blocks.Scene, len(file.Seats))
	var uploaded int
	b.ReportAllocs()
	for b.Loop() {
		if _, out := r.State().OutAt(0); out || r.Clock() == 30*games.TicksPerSecond {
			r.Timeline, _ = match.NewTimeline(versus.Rules, file)
			r.view.Attach(r.State())
		}
		r.tick()
		for seat, board := range r.view.boards {
			if w := board.well; w.scene != shown[seat] {
				shown[seat] = w.scene
				uploaded += len(w.picture.Generator(int(w.Size().Width), int(w.Size().Height)).(*image.RGBA).Pix)
			}
		}
	}
	b.ReportMetric(float64(uploaded)/float64(b.N), "uploaded-B/op")
}
