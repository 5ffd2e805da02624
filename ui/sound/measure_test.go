package sound

import (
	"math"
	"slices"
)

func peak(samples []float64) float64 {
	return max(slices.Max(samples), -slices.Min(samples))
}

// frequency measures a simple wave by its upward crossings of zero.
func frequency(samples []float64) float64 {
	var crossings []int
	for i := 1; i < len(samples); i++ {
		if samples[i-1] < 0 && samples[i] >= 0 {
			crossings = append(crossings, i)
		}
	}
	return SampleRate * float64(len(crossings)-1) / float64(crossings[len(crossings)-1]-crossings[0])
}

// onsets returns the seconds at which a sound follows at least 10 ms of silence.
func onsets(samples []float64) []float64 {
	var times []float64
	heard := -SampleRate
	for i, sample := range samples {
		if sample != 0 {
			if i-heard > SampleRate/100 {
				times = append(times, float64(i)/SampleRate)
			}
			heard = i
		}
	}
	return times
}

// sharpestJump is the largest change between samples. A click is a large one.
func sharpestJump(samples []float64) (jump float64) {
	for i := 1; i < len(samples); i++ {
		jump = max(jump, math.Abs(samples[i]-samples[i-1]))
	}
	return jump
}

func near(got, want, tolerance float64) bool { return math.Abs(got-want) <= tolerance }
