// Package musictest holds every game's song to the same standard.
package musictest

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"gridcade/ui/internal/music"
	"gridcade/ui/sound"
)

const (
	shortestLoop = 45 * time.Second
	// Under this peak the speaker's limiter leaves the sound alone.
	headroom = 0.95
)

// Check fails unless the song keeps time, plays for 45 seconds before it repeats,
// and can be heard throughout while leaving room for each of the effects.
func Check(t *testing.T, song music.Song, effects ...sound.Effect) {
	t.Helper()
	bar := time.Duration(float64(song.Meter.Beats) / song.Tempo * float64(time.Minute))
	loop := bar * time.Duration(period(score(t, song)))
	if loop < shortestLoop {
		t.Errorf("the song repeats after %v", loop)
	}
	samples := song.Tune().Render(song.Tempo, loop)
	for part := range slices.Chunk(samples, len(samples)/8+1) {
		if level := decibels(part); level < -34 || level > -18 {
			t.Errorf("an eighth of the song is at %.1f dB", level)
		}
	}
	for i, effect := range effects {
		if sum := peak(samples) + peak(effect.Render()); sum > headroom {
			t.Errorf("effect %d on the song's loudest moment peaks at %.2f", i, sum)
		}
	}
}

// score returns what all the tracks play in each bar. Each track loops by itself,
// so one step too few would put it out of time for good.
func score(t *testing.T, song music.Song) []string {
	t.Helper()
	var tracks [][]string
	length := 0
	for _, track := range song.Tracks {
		bars := strings.Split(strings.TrimSuffix(track.Steps, "|"), "|")
		tracks, length = append(tracks, bars), max(length, len(bars))
	}
	together := make([]string, length)
	for number, bars := range tracks {
		if length%len(bars) != 0 {
			t.Fatalf("track %d has %d bars, in a song of %d", number+1, len(bars), length)
		}
		for i := range together {
			steps := strings.Fields(bars[i%len(bars)])
			if len(steps) != song.Meter.Steps() {
				t.Fatalf("track %d, bar %d has %d steps: %v", number+1, i+1, len(steps), steps)
			}
			together[i] += strings.Join(steps, " ") + "\n"
		}
	}
	return together
}

// period returns after how many bars all that follows has been heard before.
func period(bars []string) int {
	for shift := 1; shift < len(bars); shift++ {
		if slices.Equal(bars, slices.Concat(bars[shift:], bars[:shift])) {
			return shift
		}
	}
	return len(bars)
}

func decibels(samples []float64) float64 {
	var power float64
	for _, sample := range samples {
		power += sample * sample
	}
	return 10 * math.Log10(power/float64(len(samples)))
}

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }
