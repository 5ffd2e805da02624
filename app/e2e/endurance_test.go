//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"testing"
	"time"

	"gridcade/app/e2e/internal/desktop"
	"gridcade/app/internal/vitals"
)

var enduranceTime = flag.Duration("endurance", 0, "how long the endurance run plays; ten minutes at least")

// A thousand changes of screen in half an hour.
const timePerChange = 30 * time.Minute / 1000

func TestEndurance(t *testing.T) {
	if *enduranceTime == 0 {
		t.Skip("runs for as long as -endurance says, as in make soak")
	}
	t.Parallel()
	p := startProbe(t)
	p.Press("Ctrl+2")
	p.Type("ann")
	p.Press("Ctrl+1", "x", "Right") // Marathon, where every game makes the table

	began := time.Now()
	p.endure(*enduranceTime / 4) // loads all that is loaded only once
	early := p.vitalsAtRest()
	p.endure(*enduranceTime - time.Since(began))
	late := p.vitalsAtRest()
	t.Logf("%d changes of screen and %d finished games", p.screenChanges(), p.finished())
	if late.Exceeds(early) {
		t.Errorf("grew from %+v to %+v", early, late)
	}
	p.Close()
}

// endure plays the whole script, and goes on with it until the time is up.
func (p *player) endure(duration time.Duration) {
	began, earlier := time.Now(), p.screenChanges()
	for i := 0; i < len(script) || time.Since(began) < duration; i++ {
		script[i%len(script)](p)
		if p.screenChanges()-earlier <= int(time.Since(began)/timePerChange) {
			p.tour() // only one, or on a busy machine there would be no time to play
		}
		must(p.tb, p.check(desktop.Patience))
		if (i+1)%len(script) == 0 {
			p.tb.Logf("after %d changes of screen: %+v", p.screenChanges(), p.vitals())
		}
	}
}

// vitalsAtRest depend neither on the map that was played last nor on the pace of play.
func (p *player) vitalsAtRest() vitals.Vitals {
	const mostMaps = 20
	for tries := 0; tries == 0 || p.setting("overflow.map") != `"rubik"`; tries++ {
		if tries == mostMaps {
			p.tb.Fatal("browsing does not reach rubik")
		}
		p.visit("Ctrl+3")
		p.browse("x", "Left")
		p.visit("Enter", "Ctrl+l")
	}
	// Fyne keeps what is dead for a minute, and sweeps only while it draws.
	p.playFor(80*time.Second, "Left", "Right")
	v := p.vitals()
	p.tb.Logf("at rest: %+v", v)
	return v
}

func (p *player) setting(key string) string {
	settings, err := p.store.Settings()
	must(p.tb, err)
	return string(settings[key])
}

func (p *player) vitals() (v vitals.Vitals) {
	_, err := fmt.Sscan(p.Ask("vitals"), &v.Goroutines, &v.Descriptors, &v.HeapKB, &v.ResidentKB)
	must(p.tb, err)
	return v
}

func TestEnduranceNoticesLeaks(t *testing.T) {
	t.Parallel()
	p := startProbe(t)
	p.settle()
	before := p.vitals()
	p.Tell("leak")
	after := p.vitals()
	for _, grown := range []vitals.Vitals{
		{Goroutines: after.Goroutines}, {Descriptors: after.Descriptors}, {HeapKB: after.HeapKB}, {ResidentKB: after.ResidentKB},
	} {
		if !grown.Exceeds(before) {
			t.Errorf("%+v passes for no more than %+v", grown, before)
		}
	}
}
