package tbp

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gridcade/games/tetris"
	"gridcade/internal/tetris/bot"
)

// table is one board with a program at it. It is its own referee.
type table struct {
	game             tetris.VersusGame
	driver           *bot.Driver
	presses, garbage int
}

func (*table) Observe(tetris.Event) {}

func (b *table) NextGarbage() (hole int, rises bool) {
	rises, b.garbage = b.garbage > 0, max(b.garbage-1, 0)
	return 4, rises
}

func seat(t *testing.T, c *Chooser) *table {
	t.Helper()
	b := &table{driver: bot.NewDriver(c, 20)}
	t.Cleanup(b.driver.Close)
	if err := b.game.Start(1, tetris.Rules.Defaults, b); err != nil {
		t.Fatal(err)
	}
	return b
}

// playTo runs until that many pieces have locked, or the bot fails.
func (b *table) playTo(pieces int) error {
	for b.game.Pieces() < pieces {
		actions, err := b.driver.Act(bot.Look(&b.game, 0, b.presses))
		if err != nil {
			return err
		}
		for _, action := range actions {
			if b.game.Apply(action); !strings.HasPrefix(tetris.Rules.Actions[action], "-") {
				b.presses++
			}
		}
		b.game.Tick()
		if len(actions) == 0 {
			time.Sleep(5 * time.Millisecond)
		}
	}
	return nil
}

func waitUntil(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func TestAProgramIsKeptInStep(t *testing.T) {
	path, heard := StandIn(t, "plays")
	b := seat(t, New(path))
	count := func(kind string) int {
		return len(slices.DeleteFunc(heard(), func(s string) bool { return s != kind }))
	}
	expect := func(pieces, starts, stops int) {
		t.Helper()
		if err := b.playTo(pieces); err != nil {
			t.Fatal(err)
		}
		if count("start") != starts || count("stop") != stops {
			t.Fatalf("after %d pieces, want %d starts and %d stops in %v", pieces, starts, stops, heard())
		}
	}

	expect(30, 1, 0)
	if got := strings.Join(heard()[:6], " "); got != "rules start suggest suggest play new_piece" {
		t.Errorf("it began with %s", got)
	}
	if count("play") != 29 || count("new_piece") != 30 {
		t.Errorf("want 29 plays, and one more new piece for the first hold, in %v", heard())
	}

	b.garbage = 2
	expect(40, 2, 1)

	b.driver.Pause()
	b.driver.Pause()
	waitUntil(t, "a pause stops it", func() bool { return count("stop") == 2 })
	expect(50, 3, 2)
	if b.game.Lines() < 8 {
		t.Errorf("it cleared only %d lines", b.game.Lines())
	}

	b.driver.Close()
	if all := heard(); all[len(all)-1] != "quit" {
		t.Errorf("it was not asked to quit: %v", all)
	}
}

func TestABadProgramLosesWithItsCause(t *testing.T) {
	suggestion := func(moves string) string { return `{"type":"suggestion","moves":[` + moves + `]}` }
	for role, want := range map[string]string{
		"exits":               "exited (exit status 3)",
		"hangs up":            "closed its output",
		"refuses":             `refused to play: "unsupported_rules"`,
		"endless line":        "wrote nonsense (a line of more than a megabyte)",
		"Segmentation fault":  `wrote nonsense (not a JSON object with a type): "Segmentation fault"`,
		"chatters":            `silent for 0.5 seconds, when its "info" message was due`,
		`{"type":"thinking"}`: "silent for 0.5 seconds",
		suggestion(""):        "for 0.5 seconds",
		suggestion(inMidAir):  "offered no move that can be reached",
	} {
		t.Run(want, func(t *testing.T) {
			path, _ := StandIn(t, role)
			c := New(path)
			if strings.Contains(want, "0.5") {
				c.silence = time.Second / 2
			}
			if err := seat(t, c).playTo(1); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAProgramThatCannotStartIsNamed(t *testing.T) {
	for _, path := range []string{t.TempDir(), t.TempDir() + "/missing", "no-such-bot-program", "chooser.go"} {
		err := seat(t, New(path)).playTo(1)
		if err == nil || !strings.Contains(err.Error(), path[len(path)-3:]+`" cannot start: `) {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestAProgramThatDoesNotReadNeverBlocksASend(t *testing.T) {
	path, _ := StandIn(t, "child")
	p, err := launch(path)
	if err != nil {
		t.Fatal(err)
	}
	defer p.end()
	for range 1000 {
		p.send(start{})
	}
	if r := <-p.replies; r.err == nil || !strings.Contains(r.err.Error(), "does not read") {
		t.Errorf("got %+v", r)
	}
}
