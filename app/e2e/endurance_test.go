//go:build linux

package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"testing"
	"time"

	"gridcade/app/e2e/internal/desktop"
)

var enduranceTime = flag.Duration("endurance", 0, "how long the endurance run plays; ten minutes at least")

// A thousand changes of screen in half an hour.
const timePerChange = 30 * time.Minute / 1000

type vitals struct{ goroutines, heapKB, residentKB int }

// exceeds allows for what the allocators keep in hand.
func (v vitals) exceeds(before vitals) bool {
	return v.goroutines > before.goroutines || v.heapKB > before.heapKB*105/100 || v.residentKB > before.residentKB*110/100
}

func TestEndurance(t *testing.T) {
	if *enduranceTime == 0 {
		t.Skip("runs for as long as -endurance says, as in make soak")
	}
	t.Parallel()
	p := startProbe(t)
	p.Press("Ctrl+2")
	p.Type("ann")
	p.Press("Ctrl+1", "x", "Right") // Marathon, where every game makes the table

	p.endure(*enduranceTime / 4) // loads all that is loaded only once
	early := p.vitalsAtRest()
	p.endure(*enduranceTime * 3 / 4)
	late := p.vitalsAtRest()
	t.Logf("%d changes of screen and %d finished games", p.screenChanges(), p.finished())
	if late.exceeds(early) {
		t.Errorf("grew from %+v to %+v", early, late)
	}
	p.Close()
}

func (p *player) endure(duration time.Duration) {
	began, earlier := time.Now(), p.screenChanges()
	for time.Since(began) < duration {
		p.playEveryGame()
		p.tour()
		for p.screenChanges()-earlier <= int(min(time.Since(began), duration)/timePerChange) {
			p.tour()
		}
		must(p.tb, p.check(desktop.Patience))
		p.tb.Logf("after %d changes of screen: %+v", p.screenChanges(), p.vitals())
	}
}

// vitalsAtRest depend neither on the map that was played last nor on the pace of play.
func (p *player) vitalsAtRest() vitals {
	p.Await("a game on rubik", func() bool {
		p.Press("Ctrl+3")
		p.playFor(time.Second, "x")
		p.Press("Left", "Enter")
		p.playFor(2*time.Second, "x")
		p.Press("Ctrl+l")
		p.settle()
		return bytes.Contains(p.awaitSaved("overflow").Options, []byte(`"rubik"`))
	})
	// Fyne keeps what is dead for a minute, and sweeps only while it draws.
	p.playFor(80*time.Second, "Left", "Right")
	v := p.vitals()
	p.tb.Logf("at rest: %+v", v)
	return v
}

func (p *player) vitals() (v vitals) {
	_, err := fmt.Sscan(p.Ask("vitals"), &v.goroutines, &v.heapKB)
	must(p.tb, err)
	v.residentKB = p.Resident() >> 10
	return v
}

func TestEnduranceNoticesLeaks(t *testing.T) {
	t.Parallel()
	p := startProbe(t)
	p.settle()
	before := p.vitals()
	p.Tell("leak")
	after := p.vitals()
	for _, grown := range []vitals{{goroutines: after.goroutines}, {heapKB: after.heapKB}, {residentKB: after.residentKB}} {
		if !grown.exceeds(before) {
			t.Errorf("%+v passes for no more than %+v", grown, before)
		}
	}
}

func (p *player) playEveryGame() {
	p.Press("Ctrl+1", "Enter")
	p.finishBy("Left", "Up", "Space", "Right", "Right", "Space")
	p.playFor(time.Second, "x")
	p.Press("Esc")
	p.playFor(time.Second, "x")
	p.Press("Enter")

	p.Press("Ctrl+2", "Enter")
	p.playFor(2*time.Second, "w", "a", "s", "d")
	p.finishBy("w")
	p.playFor(time.Second, "x")

	p.Press("Ctrl+3", "Right", "Enter")
	p.playFor(8*time.Second, "Left", "w", "Right", "s", "Right", "Space")
	p.Press("r", "r", "Ctrl+4")

	for _, start := range [][]desktop.Key{{"Enter"}, {"h", "3", "1", "Enter"}} { // a practice, and a hosted match
		for _, key := range start {
			p.Press(key)
			p.Frames(10)
		}
		p.playFor(3*time.Second, "Right", "Down")
		p.KeyDown("Space")
		p.playFor(4*time.Second, "x")
		p.KeyUp("Space")
		p.Press("Esc")
	}
}

// tour visits the screens and dialogs that are not a game, and ends on the launcher.
func (p *player) tour() {
	p.Press("Ctrl+1", "Ctrl+t")
	p.Frames(10)
	p.Press("Down")
	p.Frames(10)
	p.Press("Enter", "Enter") // watches the best game
	p.playFor(time.Second, "x")
	for _, key := range []desktop.Key{
		"Ctrl+t", "Right", "Right", "Right", "Ctrl+,", "Esc", "Ctrl+2", "F1", "Esc", "Ctrl+3", "Ctrl+o", "Esc",
		"Ctrl+4", "j", "Esc", "o", "Ctrl+l",
	} {
		p.Press(key)
		p.Frames(3)
	}
}

// playFor presses the keys in turn, at a player's pace.
func (p *player) playFor(duration time.Duration, keys ...desktop.Key) {
	for i, end := 0, time.Now().Add(duration); time.Now().Before(end); i++ {
		p.Press(keys[i%len(keys)])
		time.Sleep(250 * time.Millisecond)
	}
}
