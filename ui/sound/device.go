package sound

import (
	"encoding/binary"
	"math"
	"time"
)

const (
	// period is how much sound is made at a time. Most of the cost of playing is
	// waking once a period, so it is as long as it can be without an audible lag.
	period       = 15 * time.Millisecond
	periodFrames = int(SampleRate * period / time.Second)
	frameBytes   = 2 * 4 // two channels of float32
)

// device is the system's sound output, opened on a reader. One that has failed is
// closed, and openDevice may then be called again.
type device interface {
	// PlayWhile pulls sound from the reader until busy says no, or the device fails.
	PlayWhile(busy func() bool) error
	Close()
}

// pcmReader encodes an endless stream for a device.
type pcmReader struct {
	stream func([][2]float64)
	frames [periodFrames][2]float64
}

func (r *pcmReader) Read(p []byte) (int, error) {
	frames := r.frames[:min(len(p)/frameBytes, periodFrames)]
	r.stream(frames)
	encoded := p[:0]
	for _, frame := range frames {
		for _, sample := range frame {
			encoded = binary.LittleEndian.AppendUint32(encoded, math.Float32bits(float32(sample)))
		}
	}
	return len(encoded), nil
}
