//go:build darwin || windows

package sound

import (
	"cmp"
	"io"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// otoContext is the one that a process may have. On these systems it follows the
// default device by itself. Its buffers keep oto's sizes, as smaller ones crackle.
var otoContext = sync.OnceValues(func() (*oto.Context, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE})
	if err != nil {
		return nil, err
	}
	<-ready
	return context, cmp.Or(context.Err(), context.Suspend())
})

type otoDevice struct {
	context *oto.Context
	player  *oto.Player
}

func openDevice(source io.Reader) (device, error) {
	if err := findDevice(); err != nil {
		return nil, err
	}
	context, err := otoContext()
	if err != nil {
		return nil, err
	}
	player := context.NewPlayer(source)
	player.SetBufferSize(beepRate.N(readAhead) * frameBytes)
	return otoDevice{context, player}, context.Err()
}

func (d otoDevice) PlayWhile(busy func() bool) error {
	d.player.Play()
	err := d.context.Resume()
	for err == nil && busy() {
		time.Sleep(idleTimeout / 2)
		err = cmp.Or(d.context.Err(), findDevice())
	}
	return cmp.Or(err, d.context.Suspend())
}

func (d otoDevice) Close() {
	d.player.Pause()
	_ = d.context.Suspend() // it fails only if the context has, which has been reported
}
