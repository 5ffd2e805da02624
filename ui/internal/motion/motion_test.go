package motion

import (
	"maps"
	"testing"
	"time"
)

func TestATweenRunsOnItsClockAlone(t *testing.T) {
	var clock Clock
	clock.Advance(time.Hour)
	tween := clock.Tween(4 * time.Second).After(time.Second)
	for second, want := range []float64{0, 0, 0.25, 0.5, 0.75, 1, 1} {
		if tween.Progress() != want || tween.Running() != (want < 1) {
			t.Errorf("after %d s the progress is %v, want %v", second, tween.Progress(), want)
		}
		clock.Advance(time.Second)
	}
}

func TestReducedMotionEndsOnlyFlourishes(t *testing.T) {
	clock := Clock{Reduced: true}
	if clock.Flourish(Brief).Running() || !clock.Tween(Brief).Running() {
		t.Error("with reduced motion a flourish must be over, and a tween must run")
	}
	if clock.Reduced = false; !clock.Flourish(Brief).Running() {
		t.Error("without it a flourish must run")
	}
}

func TestAGlideTurnsWithoutAJump(t *testing.T) {
	var clock Clock
	var glide Glide
	glide.To(8, clock.Tween(2*time.Second))
	clock.Advance(time.Second)
	glide.To(8, clock.Tween(time.Hour)) // the same target changes nothing
	if glide.To(2, clock.Tween(time.Second)); glide.Value() != 6 {
		t.Errorf("it turns at %v, want 6", glide.Value())
	}
	if clock.Advance(time.Second); glide.Value() != 2 {
		t.Errorf("it rests at %v, want 2", glide.Value())
	}
}

func TestParticlesGoWhenTheirTweensEnd(t *testing.T) {
	var clock Clock
	var sparks Particles[string]
	sparks.Add("long", clock.Tween(4*time.Second))
	sparks.Add("short", clock.Tween(time.Second))
	clock.Advance(time.Second)
	if got := maps.Collect(sparks.All()); !maps.Equal(got, map[string]float64{"long": 0.25}) {
		t.Errorf("living: %v", got)
	}
}
