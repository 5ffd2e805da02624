package sound

import (
	"math"
	"math/rand/v2"
	"sync"
)

// wavetable is one cycle of a wave, peaking at 1, and then its first sample
// again so that reading between samples never has to wrap.
type wavetable []float32

const (
	cycleLength = 1024
	noiseLength = 1 << 15
	// noiseRatio makes a note of 440 Hz read 11,000 random values a second.
	noiseRatio = 25.0 / noiseLength
)

// The tables are built on first use, to keep them out of the program's start.
var (
	sineWave     = harmonics(1)
	triangleWave = harmonics(1, 0, -1.0/9, 0, 1.0/25, 0, -1.0/49)
	pulseWave    = harmonics(1, 0.3, 0.33, 0.1, 0.15, 0.04, 0.06, 0.01, 0.02)
	sawWave      = harmonics(1, 0.5, 0.33, 0.24, 0.17, 0.12, 0.08, 0.04)
	noiseWave    = noise(0)
	hissWave     = noise(1)
)

// harmonics sums sines of these levels. Having only a few keeps high notes from aliasing.
func harmonics(levels ...float64) func() wavetable {
	return tabulate(cycleLength, func(i int) (sum float64) {
		for h, level := range levels {
			sum += level * math.Sin(2*math.Pi*float64((h+1)*i)/cycleLength)
		}
		return sum
	})
}

// noise is white when highPass is 0, and has lost its low end when it is 1.
func noise(highPass float64) func() wavetable {
	random := rand.New(rand.NewPCG(1, 2))
	var current float64
	return tabulate(noiseLength, func(int) float64 {
		previous := current
		current = 2*random.Float64() - 1
		return current - highPass*previous
	})
}

func tabulate(length int, sample func(i int) float64) func() wavetable {
	return sync.OnceValue(func() wavetable {
		table := make(wavetable, length, length+1)
		var peak float32
		for i := range table {
			table[i] = float32(sample(i))
			peak = max(peak, table[i], -table[i])
		}
		for i := range table {
			table[i] /= peak
		}
		return append(table, table[0])
	})
}

// at reads the wave at a phase that runs once through all of a uint32.
func (w wavetable) at(phase uint32) float64 {
	position := uint64(phase) * uint64(len(w)-1)
	i, between := position>>32, float32(uint32(position))/(1<<32)
	return float64(w[i] + (w[i+1]-w[i])*between)
}
