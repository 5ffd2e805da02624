package sound

import (
	"slices"
	"testing"
	"time"
)

func TestEveryVoiceIsHeardAndStartsAndEndsInSilence(t *testing.T) {
	for voice := range Voice(len(timbres)) {
		for _, length := range []time.Duration{0, 10 * ms, time.Second} {
			samples := Effect{{Voice: voice, Length: length}}.Render()
			if level := peak(samples); level < 0.04 || level > 0.45 {
				t.Errorf("voice %d for %v peaks at %.3f", voice, length, level)
			}
			if edges := peak([]float64{samples[0], samples[1], samples[len(samples)-1]}); edges > 0.005 {
				t.Errorf("voice %d for %v starts or ends at %.4f", voice, length, edges)
			}
		}
	}
}

func TestPitch(t *testing.T) {
	for _, voice := range []Voice{Sine, Triangle, Pulse, Bass, Pluck} {
		for pitch, want := range map[float64]float64{45: 110, 60: 261.63, 69: 440, 93: 1760} {
			got := frequency(Effect{{Voice: voice, Pitch: pitch, Length: time.Second}}.Render())
			if !near(got, want, want/1000) {
				t.Errorf("voice %d plays note %v at %.2f Hz, want %v", voice, pitch, got, want)
			}
		}
	}
}

func TestSlideAndTranspose(t *testing.T) {
	samples := Effect{{Voice: Sine, Slide: 12, Length: 2 * time.Second}}.Transposed(-12).Render()
	first, last := frequency(samples[:SampleRate/20]), frequency(samples[len(samples)-SampleRate/20:])
	if !near(first, 220, 5) || !near(last, 440, 8) {
		t.Errorf("slid from %.1f to %.1f Hz, want 220 to 440", first, last)
	}
}

func TestArpeggioKeepsTime(t *testing.T) {
	got := onsets(Arpeggio(Note{Voice: Sine, At: 50 * ms, Length: 40 * ms}, 100*ms, 60, 64, 67).Render())
	want := []float64{0.05, 0.15, 0.25}
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return near(a, b, 0.001) }) {
		t.Errorf("notes at %v s, want %v", got, want)
	}
}
