package sound

import (
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	// idleTimeout is how long the device runs on in silence before it is suspended.
	idleTimeout = 500 * time.Millisecond
	// retryInterval is the least time between two attempts to open the device.
	retryInterval = 2 * time.Second
)

// Speaker plays effects and one tune at a time. Its methods never wait for the
// device and may be called from any goroutine. A program can open only one.
// Without a device it looks for one again, but only while there is something to play.
// A nil Speaker is silent, which suits tests.
type Speaker struct {
	connect  func(io.Reader) (device, error)
	openOnce sync.Once
	wake     chan struct{}
	closed   chan struct{}

	mu        sync.Mutex
	mix       *mix // nil once the speaker is closed
	lastHeard time.Time
	err       error
}

// NewSpeaker returns a speaker at full volume. It opens the device on first use.
func NewSpeaker() *Speaker {
	return &Speaker{connect: openDevice, wake: make(chan struct{}, 1), closed: make(chan struct{}), mix: newMix()}
}

// Open gets the device going for a moment, so that the next sound is on time and Err
// has a fresh answer. Called in every frame, it does so only now and then.
func (s *Speaker) Open() {
	s.change(func(*mix) {
		if time.Since(s.lastHeard) >= retryInterval {
			s.rouse()
		}
	})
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
	if s == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.mix != nil {
		s.mix = nil
		close(s.closed)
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
	if edit(s.mix); s.mix.audible() {
		s.rouse()
	}
}

// rouse is called with the lock held.
func (s *Speaker) rouse() {
	s.lastHeard = time.Now()
	s.openOnce.Do(func() { go s.run() })
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// run owns the device, any call to which may block.
func (s *Speaker) run() {
	for s.awaitSound() {
		s.setErr(s.useDevice())
		select {
		case <-s.closed:
			return
		case <-time.After(retryInterval):
		}
		s.change(func(m *mix) { m.notes.Clear() }) // effects would be late, but a tune asks again
	}
}

// useDevice opens the device and plays on it, until it fails or the speaker is closed.
func (s *Speaker) useDevice() error {
	output, err := s.connect(&pcmReader{stream: s.stream})
	if err != nil {
		return fmt.Errorf("no sound device: %w", err)
	}
	defer output.Close()
	s.setErr(nil)
	for {
		if err := output.PlayWhile(s.busy); err != nil {
			return fmt.Errorf("the sound device stopped working: %w", err)
		}
		if !s.awaitSound() {
			return nil
		}
	}
}

// awaitSound returns false if the speaker is closed first.
func (s *Speaker) awaitSound() bool {
	select {
	case <-s.wake:
		return true
	case <-s.closed:
		return false
	}
}

func (s *Speaker) setErr(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.err = err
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
