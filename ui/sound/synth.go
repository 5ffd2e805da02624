package sound

import (
	"math"

	"github.com/faiface/beep"
)

// SampleRate is how many samples make a second of sound.
const SampleRate = 48000

const (
	beepRate = beep.SampleRate(SampleRate)
	// noteLevel is the peak of a note at gain 1, which leaves room for several at once.
	noteLevel = 0.3
)

// tone streams one note.
type tone struct {
	oscillators      []oscillator
	position, length int
	attack, release  float64 // in samples
	glide            float64 // what the frequency is multiplied by at each sample
}

type oscillator struct {
	wave  wavetable
	phase uint32
	step  float64 // of the phase, at each sample
	level float64
	decay float64 // what the level is multiplied by at each sample
}

// streamer returns the note's sound, after its delay.
func (n Note) streamer() beep.Streamer {
	if n.At > 0 {
		return beep.Seq(beep.Silence(beepRate.N(n.At)), newTone(n))
	}
	return newTone(n)
}

func newTone(note Note) *tone {
	note = note.withDefaults()
	voice := &timbres[note.Voice]
	length := float64(max(beepRate.N(note.Length), 1))
	t := &tone{
		length:  int(length),
		attack:  min(float64(beepRate.N(voice.attack)), length/2),
		release: min(float64(beepRate.N(voice.release)), length/2),
		glide:   math.Exp2((note.Slide - voice.drop) / 12 / length),
	}
	frequency := 440 * math.Exp2((note.Pitch-69)/12)
	for _, p := range voice.partials {
		if cycles := frequency * p.ratio / SampleRate; cycles < 0.5 {
			t.oscillators = append(t.oscillators, oscillator{
				wave:  p.wave(),
				step:  cycles * (1 << 32),
				level: p.level * note.Gain * noteLevel,
				decay: math.Pow(10, -p.decay/20/length),
			})
		}
	}
	return t
}

func (t *tone) Stream(samples [][2]float64) (n int, ok bool) {
	samples = samples[:min(len(samples), t.length-t.position)]
	clear(samples)
	for i := range t.oscillators {
		t.oscillators[i].addTo(samples, t.glide)
	}
	for i := range samples {
		value := samples[i][0] * t.envelope()
		samples[i] = [2]float64{value, value}
		t.position++
	}
	return len(samples), len(samples) > 0
}

func (*tone) Err() error { return nil }

// envelope rises from silence and returns to it, so that no note clicks.
func (t *tone) envelope() float64 {
	played, left := float64(t.position), float64(t.length-t.position)
	switch {
	case played < t.attack:
		return played / t.attack
	case left < t.release:
		return left / t.release
	}
	return 1
}

// addTo adds the oscillator to the left channel.
func (o *oscillator) addTo(samples [][2]float64, glide float64) {
	phase, step, level := o.phase, o.step, o.level
	for i := range samples {
		samples[i][0] += o.wave.at(phase) * level
		phase += uint32(int64(step))
		step *= glide
		level *= o.decay
	}
	o.phase, o.step, o.level = phase, step, level
}
