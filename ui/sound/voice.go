package sound

import (
	"cmp"
	"time"
)

// Voice is an instrument.
type Voice uint8

// The voices. The first five and Pad hold their level; the rest are struck and die away.
const (
	Sine     Voice = iota // pure and soft
	Triangle              // a mellow flute
	Pulse                 // a rounded-off chiptune lead
	Bass                  // round, with enough overtones for small speakers
	Noise                 // a hiss; with a Slide, a whoosh
	Pluck                 // a string that starts bright
	Bell                  // inharmonic partials with a long ring
	Crash                 // a burst of noise over a rumble
	Kick                  // a falling thump
	Snare                 // a tight snap
	Hat                   // a short, high tick
	Marimba               // a wooden bar
	Pad                   // soft strings that swell and fade
)

// timbre is the recipe of a voice.
type timbre struct {
	partials []partial
	attack   time.Duration
	release  time.Duration
	length   time.Duration // of a note that names none
	pitch    float64       // of a note that names none
	drop     float64       // semitones that every note falls
	struck   bool          // rings out in a tune, however short its step
}

// partial is one oscillator of a voice.
type partial struct {
	wave  func() wavetable
	ratio float64 // to the note's frequency
	level float64
	decay float64 // decibels lost over the note's length
}

const ms = time.Millisecond

var timbres = [...]timbre{
	Sine: {
		partials: []partial{{sineWave, 1, 1, 3}},
		attack:   5 * ms, release: 30 * ms, length: 150 * ms, pitch: 69,
	},
	Triangle: {
		partials: []partial{{triangleWave, 1, 1, 4}},
		attack:   5 * ms, release: 30 * ms, length: 150 * ms, pitch: 69,
	},
	Pulse: {
		partials: []partial{{pulseWave, 1, 0.8, 6}},
		attack:   4 * ms, release: 30 * ms, length: 150 * ms, pitch: 69,
	},
	Bass: {
		partials: []partial{{sineWave, 1, 0.7, 4}, {sawWave, 1, 0.45, 14}},
		attack:   6 * ms, release: 30 * ms, length: 250 * ms, pitch: 45,
	},
	Noise: {
		partials: []partial{{noiseWave, noiseRatio, 0.8, 6}},
		attack:   15 * ms, release: 60 * ms, length: 200 * ms, pitch: 69,
	},
	Pluck: {
		partials: []partial{{triangleWave, 1, 0.75, 30}, {sawWave, 1, 0.5, 70}},
		attack:   2 * ms, release: 30 * ms, length: 300 * ms, pitch: 69, struck: true,
	},
	Bell: {
		partials: []partial{
			{sineWave, 1, 0.65, 36}, {sineWave, 2.005, 0.2, 48}, {sineWave, 2.76, 0.17, 64}, {sineWave, 5.4, 0.08, 120},
		},
		attack: 2 * ms, release: 60 * ms, length: 900 * ms, pitch: 81, struck: true,
	},
	Crash: {
		partials: []partial{{noiseWave, noiseRatio, 0.7, 50}, {noiseWave, noiseRatio / 12, 0.7, 36}},
		attack:   2 * ms, release: 40 * ms, length: 350 * ms, pitch: 69, drop: 10, struck: true,
	},
	Kick: {
		partials: []partial{{sineWave, 1, 1.2, 26}, {triangleWave, 2, 0.25, 120}},
		attack:   2 * ms, release: 30 * ms, length: 150 * ms, pitch: 48, drop: 22, struck: true,
	},
	Snare: {
		partials: []partial{{noiseWave, noiseRatio * 2, 0.8, 40}, {triangleWave, 0.42, 0.45, 60}},
		attack:   1 * ms, release: 20 * ms, length: 140 * ms, pitch: 69, drop: 3, struck: true,
	},
	Hat: {
		partials: []partial{{hissWave, noiseRatio * 3, 0.7, 40}},
		attack:   1 * ms, release: 10 * ms, length: 50 * ms, pitch: 69, struck: true,
	},
	Marimba: {
		partials: []partial{{sineWave, 1, 0.85, 32}, {sineWave, 4, 0.25, 130}},
		attack:   2 * ms, release: 40 * ms, length: 420 * ms, pitch: 69, struck: true,
	},
	Pad: {
		partials: []partial{{triangleWave, 1, 0.7, 2}, {sawWave, 1.004, 0.3, 4}},
		attack:   350 * ms, release: 450 * ms, length: 1200 * ms, pitch: 69,
	},
}

func (n Note) withDefaults() Note {
	voice := &timbres[n.Voice]
	n.Pitch = cmp.Or(n.Pitch, voice.pitch)
	n.Length = cmp.Or(n.Length, voice.length)
	n.Gain = cmp.Or(n.Gain, 1)
	return n
}
