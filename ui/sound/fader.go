package sound

import "github.com/faiface/beep"

// fadeStep takes a fader from silence to full in 20 ms: at once to the ear, but without a click.
const fadeStep = 1 / (0.020 * SampleRate)

// fader moves a stream's level smoothly to a target. Once silent it stops reading its
// source, so the source keeps its place. With ending set, the stream ends instead.
type fader struct {
	source        beep.Streamer // endless
	level, target float64
	ending        bool
}

func (f *fader) silent() bool { return f.level == 0 && f.target == 0 }

func (f *fader) Stream(samples [][2]float64) (n int, ok bool) {
	if f.silent() {
		if f.ending {
			return 0, false
		}
		clear(samples)
		return len(samples), true
	}
	f.source.Stream(samples)
	for i := range samples {
		switch {
		case f.level < f.target:
			f.level = min(f.level+fadeStep, f.target)
		case f.level > f.target:
			f.level = max(f.level-fadeStep, f.target)
		}
		samples[i][0] *= f.level
		samples[i][1] *= f.level
	}
	return len(samples), true
}

func (*fader) Err() error { return nil }
