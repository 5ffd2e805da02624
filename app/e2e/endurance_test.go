//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"gridcade/app/e2e/internal/desktop"
)

var enduranceTime = flag.Duration("endurance", 0, "how long the endurance run plays; ten minutes at least")

// A thousand changes of screen in half an hour.
const timePerChange = 30 * time.Minute / 1000

// vitals are read at the same point of every round.
type vitals struct{ goroutines, heapKB, residentKB int }

func TestEndurance(t *testing.T) {
	if *enduranceTime == 0 {
		t.Skip("runs for as long as -endurance says, as in make soak")
	}
	t.Parallel()
	p := startProbe(t)
	p.Press("Ctrl+2")
	p.Type("ann")
	p.Press("Ctrl+1", "x", "Right") // Marathon, where every game makes the table

	var rounds []vitals
	for began := time.Now(); time.Since(began) < *enduranceTime; {
		p.playEveryGame()
		p.tour()
		for p.screenChanges() <= int(min(time.Since(began), *enduranceTime)/timePerChange) {
			p.tour()
		}
		must(t, p.check(desktop.Patience))
		rounds = append(rounds, p.vitals())
		t.Logf("%v: %d changes of screen, %+v", time.Since(began).Round(time.Second), p.screenChanges(), rounds[len(rounds)-1])
	}
	t.Logf("%d games finished", p.finished())
	p.Close()
	must(t, flatness(rounds))
}

// flatness compares the last quarter of a run with the second. The first goes to
// filling the tables, and Fyne's caches, which keep dead things for a minute.
func flatness(rounds []vitals) error {
	quarter := len(rounds) / 4
	if quarter < 2 {
		return fmt.Errorf("%d rounds are too few to judge", len(rounds))
	}
	early, late := floor(rounds[quarter:2*quarter]), floor(rounds[len(rounds)-quarter:])
	if late.goroutines > early.goroutines || late.heapKB > early.heapKB*105/100 || late.residentKB > early.residentKB*11/10 {
		return fmt.Errorf("grew from %+v to %+v", early, late)
	}
	return nil
}

// floor is what a leak raises, while caches that fill and empty make only peaks.
func floor(rounds []vitals) vitals {
	least := rounds[0]
	for _, v := range rounds {
		least = vitals{min(least.goroutines, v.goroutines), min(least.heapKB, v.heapKB), min(least.residentKB, v.residentKB)}
	}
	return least
}

func TestFlatnessNoticesLeaks(t *testing.T) {
	for _, leak := range []vitals{{}, {goroutines: 1}, {heapKB: 500}, {residentKB: 2000}} {
		rounds := slices.Repeat([]vitals{{20, 50_000, 200_000}}, 40)
		for i := range rounds {
			rounds[i].goroutines += i * leak.goroutines
			rounds[i].heapKB += i * leak.heapKB
			rounds[i].residentKB += i * leak.residentKB
		}
		if err := flatness(rounds); (err == nil) != (leak == vitals{}) {
			t.Errorf("with %+v more in each round: %v", leak, err)
		}
	}
}

func (p *player) vitals() (v vitals) {
	p.settle()
	_, err := fmt.Sscan(p.Ask("vitals"), &v.goroutines, &v.heapKB)
	must(p.tb, err)
	v.residentKB = p.Resident() >> 10
	return v
}

func (p *player) playEveryGame() {
	p.Press("Ctrl+1", "Enter")
	p.finishBy("Left", "Up", "Space", "Right", "Right", "Space")
	p.playFor(3*time.Second, "x")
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
