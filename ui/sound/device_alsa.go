//go:build !darwin && !windows

package sound

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void say_nothing(const char *file, int line, const char *function, int err, const char *format, ...) {}

static int open_default(snd_pcm_t **pcm) {
	snd_lib_error_set_handler(say_nothing); // or each attempt would be printed
	return snd_pcm_open(pcm, "default", SND_PCM_STREAM_PLAYBACK, 0);
}
*/
import "C"

import (
	"errors"
	"io"
	"unsafe"
)

// latency is how much sound the system holds.
const latency = 3 * period

// alsaDevice goes to ALSA directly. oto can open it only once in a process, and
// stays failed if there was no device then, or when the sound server goes away.
type alsaDevice struct {
	pcm    *C.snd_pcm_t
	source io.Reader
}

func openDevice(source io.Reader) (device, error) {
	var pcm *C.snd_pcm_t
	if err := alsaError(C.open_default(&pcm)); err != nil { //nolint:gocritic // it sees the pointer check that cgo adds
		C.snd_config_update_free_global() // "default" is chosen as the configuration loads, by what is running
		return nil, err
	}
	const channels, resample = 2, 1
	if err := alsaError(C.snd_pcm_set_params(pcm, C.SND_PCM_FORMAT_FLOAT_LE, C.SND_PCM_ACCESS_RW_INTERLEAVED,
		channels, SampleRate, resample, C.uint(latency.Microseconds()))); err != nil {
		C.snd_pcm_close(pcm)
		return nil, err
	}
	return alsaDevice{pcm, source}, nil
}

func (d alsaDevice) PlayWhile(busy func() bool) error {
	frames := make([]byte, periodFrames*frameBytes)
	for busy() {
		if _, err := io.ReadFull(d.source, frames); err != nil {
			return err
		}
		if err := d.write(frames); err != nil {
			return err
		}
	}
	return nil
}

// write recovers from an underrun, which follows every silence, and from a sleeping computer.
func (d alsaDevice) write(frames []byte) error {
	for len(frames) > 0 {
		written := C.snd_pcm_writei(d.pcm, unsafe.Pointer(&frames[0]), C.snd_pcm_uframes_t(len(frames)/frameBytes))
		if written >= 0 {
			frames = frames[written*frameBytes:]
		} else if err := alsaError(C.snd_pcm_recover(d.pcm, C.int(written), 1)); err != nil {
			return err
		}
	}
	return nil
}

func (d alsaDevice) Close() { C.snd_pcm_close(d.pcm) }

func alsaError(code C.int) error {
	if code >= 0 {
		return nil
	}
	return errors.New("ALSA: " + C.GoString(C.snd_strerror(code)))
}
