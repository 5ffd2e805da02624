package sound

import (
	"slices"
	"testing"
	"time"
)

// hum is so low and steady that any click stands out of it.
var hum = MustCompose(30, 1, Track{Voice: Sine, Steps: "A2 - - -"})

func TestNothingClicks(t *testing.T) {
	for name, change := range map[string]func(*mix){
		"pause":        func(m *mix) { m.pauseTune(true) },
		"stop":         (*mix).stopTune,
		"another tune": func(m *mix) { m.playTune(hum) },
		"tempo":        func(m *mix) { m.setTempo(200) },
		"mute":         func(m *mix) { m.setVolumes(0, 0) },
	} {
		m := newMix()
		m.playTune(hum)
		m.play(Effect{{Voice: Sine, Pitch: 45, Length: time.Second}})
		samples := m.render(102 * ms) // ends on a crest
		change(m)
		samples = append(samples, m.render(100*ms)...)
		m.pauseTune(false)
		m.setVolumes(1, 1)
		samples = append(samples, m.render(100*ms)...)
		if jump := sharpestJump(samples); jump > 0.015 {
			t.Errorf("%s: the sound jumps by %.3f", name, jump)
		}
	}
}

func TestAPausedTuneIsSilentAndKeepsItsPlace(t *testing.T) {
	m := newMix()
	m.playTune(MustCompose(60, 1, Track{Voice: Sine, Steps: "A4 A5 A3"}))
	m.render(1200 * ms)
	m.pauseTune(true)
	m.render(30 * ms)
	if level := peak(m.render(time.Second)); level != 0 || m.audible() {
		t.Errorf("a paused tune peaks at %v", level)
	}
	m.pauseTune(false)
	if got := frequency(m.render(500 * ms)); !near(got, 880, 1) {
		t.Errorf("resumed at %.1f Hz, want the second note", got)
	}
}

func TestVolumesAreSeparate(t *testing.T) {
	level := func(music, effects float64, start func(*mix)) float64 {
		m := newMix()
		m.setVolumes(music, effects)
		start(m)
		return peak(m.render(200 * ms))
	}
	tune := func(m *mix) { m.playTune(hum) }
	effect := func(m *mix) { m.play(Effect{{Voice: Sine}}) }
	got := []float64{level(1, 0, tune), level(0.5, 1, tune), level(0, 1, tune), level(0, 1, effect), level(1, 0.5, effect), level(1, 0, effect)}
	want := []float64{0.3, 0.075, 0, 0.3, 0.075, 0}
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return near(a, b, 0.01) }) {
		t.Errorf("levels %.3f, want %v", got, want)
	}
}

func TestAPileOfEffectsOverMusicDoesNotClip(t *testing.T) {
	m := newMix()
	m.playTune(band)
	for range 1000 {
		m.play(Arpeggio(Note{Voice: Bell}, 0, 72, 76))
	}
	if m.notes.Len() != maxNotes {
		t.Errorf("%d notes sound, want %d", m.notes.Len(), maxNotes)
	}
	if level := peak(m.render(time.Second)); !near(level, ceiling, 1e-9) {
		t.Errorf("the mix peaks at %v, want %v", level, ceiling)
	}
}
