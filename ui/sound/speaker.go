package sound

import (
	"io"
	"sync"
	"time"
)

// idleTimeout is how long the device runs on in silence before it is suspended.
const idleTimeout = 500 * time.Millisecond

// Speaker plays effects and one tune at a time. Its methods never wait for the
// device and may be called from any goroutine. A program can open only one.
// A nil Speaker is silent, which suits tests.
type Speaker struct {
	connect  func(io.Reader) (device, error)
	openOnce sync.Once
	wake     chan struct{}

	mu        sync.Mutex
	mix       *mix // nil once the speaker has failed or is closed
	lastHeard time.Time
	err       error
}

// NewSpeaker returns a speaker at full volume. It opens the device on first use.
func NewSpeaker() *Speaker {
	return &Speaker{connect: openDevice, wake: make(chan struct{}, 1), mix: newMix()}
}

// Open starts opening the device, so that the first sound is on time and Err has an answer.
func (s *Speaker) Open() {
	if s != nil {
		s.openOnce.Do(func() { go s.run() })
	}
}

// Play starts an effect, over whatever else is sounding.
func (s *Speaker) Play(effect Effect) { s.change(func(m *mix) { m.play(effect) }) }

// PlayTune loops a tune from its start at its own tempo, in place of any other.
func (s *Speaker) PlayTune(tune *Tune) { s.change(func(m *mix) { m.playTune(tune) }) }

// SetTempo changes the current tune's beats a minute from its next step on.
func (s *Speaker) SetTempo(bpm float64) { s.change(func(m *mix) { m.setTempo(bpm) }) }

// PauseTune silences the tune and keeps its place.
func (s *Speaker) PauseTune() { s.change(func(m *mix) { m.pauseTune(true) }) }

// ResumeTune goes on from where PauseTune stopped.
func (s *Speaker) ResumeTune() { s.change(func(m *mix) { m.pauseTune(false) }) }

// StopTune ends the tune.
func (s *Speaker) StopTune() { s.change((*mix).stopTune) }

// SetVolumes takes two settings from 0, which is silent, to 1.
func (s *Speaker) SetVolumes(music, effects float64) {
	s.change(func(m *mix) { m.setVolumes(music, effects) })
}

// Err says why there is no sound. It is nil while the device works or has not been tried.
func (s *Speaker) Err() error {
	if s == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err
}

// Close silences the speaker for good.
func (s *Speaker) Close() {
	if s != nil {
		s.shutDown(nil)
	}
}

// change edits the mix, and gets the device going if that left something to hear.
func (s *Speaker) change(edit func(*mix)) {
	if s == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.mix == nil {
		return
	}
	edit(s.mix)
	if s.mix.audible() {
		s.lastHeard = time.Now()
		s.Open()
		select {
		case s.wake <- struct{}{}:
		default:
		}
	}
}

func (s *Speaker) shutDown(cause error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.mix != nil {
		s.mix, s.err = nil, cause
		close(s.wake)
	}
}

// run owns the device, any call to which may block.
func (s *Speaker) run() {
	output, err := s.connect(&pcmReader{stream: s.stream})
	if err != nil {
		s.shutDown(err)
		return
	}
	for range s.wake {
		if err := s.playUntilSilent(output); err != nil {
			s.shutDown(lostDevice(err))
			return
		}
	}
}

func (s *Speaker) playUntilSilent(output device) error {
	if err := output.Resume(); err != nil {
		return err
	}
	for s.busy() && output.Err() == nil {
		time.Sleep(idleTimeout / 2)
	}
	return output.Suspend()
}

func (s *Speaker) busy() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.mix != nil && (s.mix.audible() || time.Since(s.lastHeard) < idleTimeout)
}

func (s *Speaker) stream(samples [][2]float64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.mix == nil {
		clear(samples)
		return
	}
	if s.mix.audible() {
		s.lastHeard = time.Now()
	}
	s.mix.Stream(samples)
}
