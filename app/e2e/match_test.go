//go:build linux

package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gridcade/app/e2e/internal/desktop"
	"gridcade/games/replay"
	"gridcade/storage"
)

// lastRound returns the newest stored round, and its replay.
func (p *player) lastRound() (storage.Round, replay.File) {
	p.tb.Helper()
	rounds, err := p.store.Rounds()
	must(p.tb, err)
	if len(rounds) == 0 {
		p.tb.Fatal("no round is stored")
	}
	data, err := p.store.Replay(rounds[0].ID)
	must(p.tb, err)
	file, err := replay.Decode(data)
	must(p.tb, err)
	return rounds[0], file
}

// joinSlowHost opens the window in a versus match that is 100 ms away.
func (p *player) joinSlowHost() {
	p.desk.RequireOwnNetwork()
	host := p.desk.Start(desktop.Program{Home: p.home, Args: []string{slowHost(p.tb)}})
	id, address, _ := strings.Cut(host.Ask(""), " ")
	p.start("join", id, "--at", address)
}

func TestTwoPadsPlayVersusOnASofa(t *testing.T) {
	t.Parallel()
	p := newPlayer(t).startWithPad()
	second := p.desk.PlugPad()
	p.pad.Press("West") // past the intro
	p.settle()
	p.pad.Press("Down", "Right", "South")
	p.settle()
	second.Press("South")
	p.settle()
	p.pad.Press("Start")
	p.Await("the result", func() bool {
		second.Press("Left", "Up")
		p.pad.Press("Up")
		return p.finished() > 0
	})
	round, file := p.lastRound()
	if len(round.Seats) != 3 || !round.Seats[1].Won || round.Seats[1].Bot != "easy" {
		t.Errorf("the bot between the two should have won: %+v", round.Seats)
	}
	for seat, want := range map[int]bool{0: false, 2: true} {
		movedLeft := func(in replay.Input) bool { return in.Seat == seat && in.Action == "+left" }
		if slices.ContainsFunc(file.Inputs, movedLeft) != want {
			t.Errorf("only the second pad moved left, but the inputs are %v", file.Inputs)
		}
	}
}

func TestJoinPlaysARoundOverASlowLine(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.joinSlowHost()
	p.Await("the green seat's board", func() bool { return p.Picture(p.band(0.5, 1)).Share(green) > 0 })
	p.finishBy("Space")
	if round, file := p.lastRound(); !round.Seats[0].Won || !slices.Contains(actions(&file), "drop") {
		t.Errorf("dropping every piece should lose to the idle rival: %+v, %v", round.Seats, file.Inputs)
	}
}

// BenchmarkVersusKey times Left and Right in Marathon, and in a match over a slow line.
func BenchmarkVersusKey(b *testing.B) {
	f := beside("solo")
	each(b, []subject{
		{"solo", arcade("tetris"), []desktop.Key{"x", "Right", "Enter"}},
		{"network", (*player).joinSlowHost, nil},
	}, func(b *testing.B, p *player, s subject) {
		s.prepare(p)
		time.Sleep(4 * time.Second) // the countdown
		f.report(b, milliseconds(p.Latency(121, "Left", "Right")), "key", "ms")
		p.Kill()
	})
}

// BenchmarkVersusFrames counts the pictures that reach the screen beside three hard
// bots. Nothing is drawn unless it changes, so a piece is moved in every frame.
func BenchmarkVersusFrames(b *testing.B) {
	againstThreeHardBots := []desktop.Key{
		"x", "t", "3", "3",
		"Up", "Left", "Left", "Enter", "Right", "Right", "Enter", // the easy bot's card
		"Down", "Right", "Enter",
	}
	for b.Loop() {
		p := newPlayer(b)
		subject{open: arcade("tetris"), keys: againstThreeHardBots}.prepare(p)
		time.Sleep(4 * time.Second) // the countdown
		rate := make(chan float64, 1)
		go func() { rate <- p.FrameRate(5 * time.Second) }()
		for i := 0; len(rate) == 0; i++ {
			p.Tap([]desktop.Key{"Left", "Right"}[i%2])
			p.Frames(1)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(<-rate, "frames/s")
		p.Close()
	}
}

// BenchmarkArenaFrames counts the pictures of a split screen, among four snakes.
func BenchmarkArenaFrames(b *testing.B) {
	onPads := func(count int) func(*player) {
		return func(p *player) {
			p.start("overflow")
			p.Frames(30)
			p.Press("t")
			for range count {
				p.desk.PlugPad().Press("South")
			}
		}
	}
	for _, s := range []subject{
		{"two-views", onPads(1), []desktop.Key{"2", "Enter"}},
		{"four-views", onPads(3), []desktop.Key{"Enter"}},
	} {
		b.Run(s.name, func(b *testing.B) {
			for b.Loop() {
				p := newPlayer(b)
				s.prepare(p)
				time.Sleep(2 * time.Second) // the countdown
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(p.FrameRate(4*time.Second), "frames/s")
				p.Close()
			}
		})
	}
}
