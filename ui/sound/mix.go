package sound

import (
	"math"

	"github.com/faiface/beep"
)

const (
	// maxNotes bounds the work, and what can pile up behind a device that hangs.
	maxNotes = 64
	// ceiling is the highest sample that leaves the limiter.
	ceiling = 0.95
	// limiterRelease is how fast the volume comes back after a loud peak: the peak that
	// the limiter remembers halves in 70 ms.
	limiterRelease = 1 - 10.0/SampleRate
)

// mix is everything that is playing: effects and music, added up and passed through
// a limiter that keeps the sum from clipping.
type mix struct {
	output      beep.Mixer // of effects, music, and any tunes still fading out
	notes       beep.Mixer
	effects     fader
	music       *fader // nil without a tune
	sequencer   *sequencer
	musicVolume float64
	paused      bool
	peak        float64
}

func newMix() *mix {
	m := &mix{musicVolume: 1}
	m.effects = fader{source: &m.notes, level: 1, target: 1}
	m.output.Add(&m.effects, beep.StreamerFunc(m.streamMusic))
	return m
}

func (m *mix) play(effect Effect) {
	if m.effects.target == 0 || m.notes.Len() >= maxNotes {
		return
	}
	for _, note := range effect {
		m.notes.Add(note.streamer())
	}
}

func (m *mix) playTune(tune *Tune) {
	m.stopTune()
	m.sequencer = &sequencer{tune: tune, bpm: tune.bpm}
	m.music = &fader{source: m.sequencer}
	m.pauseTune(false)
}

func (m *mix) setTempo(bpm float64) {
	if m.sequencer != nil {
		m.sequencer.bpm = bpm
	}
}

func (m *mix) pauseTune(paused bool) {
	m.paused = paused
	m.updateMusicTarget()
}

func (m *mix) stopTune() {
	if m.music != nil && m.music.level > 0 {
		m.music.target, m.music.ending = 0, true
		m.output.Add(m.music)
	}
	m.music, m.sequencer = nil, nil
}

// setVolumes squares its settings, so that equal moves of a slider sound about equal.
func (m *mix) setVolumes(music, effects float64) {
	music, effects = min(max(music, 0), 1), min(max(effects, 0), 1)
	m.musicVolume, m.effects.target = music*music, effects*effects
	if m.notes.Len() == 0 {
		m.effects.level = m.effects.target
	}
	m.updateMusicTarget()
}

func (m *mix) updateMusicTarget() {
	if m.music == nil {
		return
	}
	m.music.target = m.musicVolume
	if m.paused {
		m.music.target = 0
	}
}

// audible reports whether there is something to play, other than the end of a fade.
func (m *mix) audible() bool {
	return m.notes.Len() > 0 || m.music != nil && m.music.target > 0
}

func (m *mix) streamMusic(samples [][2]float64) (n int, ok bool) {
	if m.music == nil {
		clear(samples)
		return len(samples), true
	}
	return m.music.Stream(samples)
}

func (m *mix) Stream(samples [][2]float64) (n int, ok bool) {
	m.output.Stream(samples)
	if m.effects.silent() {
		m.notes.Clear()
	}
	for i := range samples {
		m.peak = max(m.peak*limiterRelease, math.Abs(samples[i][0]), ceiling)
		samples[i][0] *= ceiling / m.peak
		samples[i][1] *= ceiling / m.peak
	}
	return len(samples), true
}

func (*mix) Err() error { return nil }
