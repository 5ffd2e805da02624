package sound

import (
	"reflect"
	"testing"
	"time"
)

var band = MustCompose(140, 4,
	Track{Pulse, 0.4, "E5 - B4 C5 D5 - C5 B4 | A4 - - . A4+E5 - - ."},
	Track{Pluck, 0.3, "A3 C4 E4 C4"},
	Track{Bell, 0.3, "A5 . . . . . . ."},
	Track{Bass, 0.5, "A2 - E2 -"},
	Track{Kick, 0.5, "x . . ."},
	Track{Hat, 0.3, ". x"},
)

func TestNotation(t *testing.T) {
	got, err := parseSteps("C4 - - | . F#3+Bb5 x")
	want := []chord{{[]float64{60}, 3}, {}, {}, {nil, 1}, {[]float64{54, 82}, 1}, {[]float64{0}, 1}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	for _, text := range []string{"", "|", "H4", "C", "C#", "c4", "C44", "C4+", "C4-"} {
		if _, err := parseSteps(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestTempoChangesTheBeatAndNotThePitch(t *testing.T) {
	tune := MustCompose(60, 2, Track{Voice: Sine, Steps: "A4 ."})
	for _, bpm := range []float64{60, 97, 240} {
		samples := tune.Render(bpm, 10*time.Second)
		beats := onsets(samples)
		if got := 60 * float64(len(beats)-1) / (beats[len(beats)-1] - beats[0]); !near(got, bpm, 0.01) {
			t.Errorf("played at %.3f bpm, want %v", got, bpm)
		}
		if got := frequency(samples[:SampleRate/10]); !near(got, 440, 0.5) {
			t.Errorf("at %v bpm A4 is %.2f Hz", bpm, got)
		}
	}
}

func BenchmarkSecondOfMusic(b *testing.B) {
	m := newMix()
	m.playTune(band)
	second := make([][2]float64, SampleRate)
	for b.Loop() {
		m.Stream(second)
	}
}
