package sound

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	// period is how much sound is made at a time. The system buffers two periods and
	// oto one. Most of the cost of playing is waking once a period, so it is as long
	// as it can be without an audible lag.
	period       = 15 * time.Millisecond
	periodFrames = int(SampleRate * period / time.Second)
	frameBytes   = 2 * 4 // two channels of float32
)

// device pulls sound from a reader while it is not suspended.
// Once it has failed, every method returns the cause.
type device interface {
	Resume() error
	Suspend() error
	Err() error
}

type otoDevice struct {
	*oto.Context
	player *oto.Player
}

// openDevice returns the system's sound output, suspended.
func openDevice(source io.Reader) (device, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE, BufferSize: 2 * period,
	})
	if err == nil {
		<-ready
		err = context.Err()
	}
	if err == nil {
		err = context.Suspend()
	}
	if err != nil {
		return nil, fmt.Errorf("no sound device: %w", err)
	}
	player := context.NewPlayer(source)
	player.SetBufferSize(periodFrames * frameBytes)
	return otoDevice{context, player}, nil
}

func (d otoDevice) Resume() error {
	d.player.Play()
	return d.Context.Resume()
}

func lostDevice(cause error) error {
	return fmt.Errorf("the sound device stopped working: %w", cause)
}

// pcmReader encodes an endless stream for oto.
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
