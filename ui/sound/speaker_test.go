package sound

import (
	"encoding/binary"
	"errors"
	"io"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// fakeDevice records what it pulls, when a test lets time pass with run.
type fakeDevice struct {
	mu      sync.Mutex
	source  io.Reader
	running bool
	err     error

	attempts, closings int
}

func (d *fakeDevice) open(source io.Reader) (device, error) {
	return d, d.set(func() { d.source, d.attempts = source, d.attempts+1 })
}

func (d *fakeDevice) PlayWhile(busy func() bool) (err error) {
	for err == nil && busy() {
		err = d.set(func() { d.running = true })
		time.Sleep(period)
	}
	_ = d.set(func() { d.running = false })
	return err
}

func (d *fakeDevice) Close() { _ = d.set(func() { d.closings++ }) }

func (d *fakeDevice) fail(err error) { _ = d.set(func() { d.err = err }) }

func (d *fakeDevice) set(change func()) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	change()
	return d.err
}

func (d *fakeDevice) playing() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.running && d.err == nil
}

func (d *fakeDevice) run(t *testing.T, length time.Duration) (left []float64) {
	for range length / (10 * ms) {
		synctest.Wait()
		if d.playing() {
			var frames [SampleRate / 100][2]float32
			if err := binary.Read(d.source, binary.LittleEndian, &frames); err != nil {
				t.Fatal(err)
			}
			for _, frame := range frames {
				left = append(left, float64(frame[0]))
			}
		}
		time.Sleep(10 * ms)
	}
	synctest.Wait()
	return left
}

// withSpeaker runs a test on a simulated clock, which also fails it if Close leaves a goroutine.
func withSpeaker(t *testing.T, test func(*testing.T, *Speaker, *fakeDevice)) {
	synctest.Test(t, func(t *testing.T) {
		speaker, fake := NewSpeaker(), &fakeDevice{}
		speaker.connect = fake.open
		test(t, speaker, fake)
		speaker.Close()
		time.Sleep(idleTimeout)
	})
}

func TestTheDeviceRunsOnlyWhileSomethingSounds(t *testing.T) {
	withSpeaker(t, func(t *testing.T, speaker *Speaker, fake *fakeDevice) {
		speaker.SetVolumes(1, 1)
		if fake.run(t, time.Second); fake.source != nil {
			t.Error("the device was opened with nothing to play")
		}
		for _, step := range []struct {
			name    string
			do      func()
			running bool
		}{
			{"open", speaker.Open, false},
			{"effect", func() { speaker.Play(Effect{{Voice: Bell}}) }, false},
			{"tune", func() { speaker.PlayTune(hum) }, true},
			{"pause", speaker.PauseTune, false},
			{"resume", speaker.ResumeTune, true},
			{"mute", func() { speaker.SetVolumes(0, 0) }, false},
			{"unmute", func() { speaker.SetVolumes(1, 0) }, true},
			{"stop", speaker.StopTune, false},
		} {
			step.do()
			if fake.run(t, 2*time.Second); fake.playing() != step.running {
				t.Errorf("two seconds after %s the device runs: %v", step.name, fake.playing())
			}
		}
	})
}

func TestTheDeviceGetsTheWholeEffect(t *testing.T) {
	withSpeaker(t, func(t *testing.T, speaker *Speaker, fake *fakeDevice) {
		effect := Effect{{Voice: Bell, Length: 2 * time.Second}}
		speaker.Play(effect)
		got := fake.run(t, 3*time.Second)
		for i, want := range effect.Render() {
			if !near(got[i], want, 1e-6) {
				t.Fatalf("sample %d is %v, want %v", i, got[i], want)
			}
		}
	})
}

var errUnplugged = errors.New("unplugged")

func TestSoundComesBackWithTheDevice(t *testing.T) {
	for _, worksFor := range []time.Duration{0, time.Second} {
		withSpeaker(t, func(t *testing.T, speaker *Speaker, fake *fakeDevice) {
			closings := 0
			if worksFor > 0 {
				speaker.PlayTune(hum)
				if fake.run(t, worksFor); speaker.Err() != nil {
					t.Fatal(speaker.Err())
				}
				closings++
			}
			fake.fail(errUnplugged)
			speaker.PlayTune(hum)
			for range 20 {
				speaker.Play(Effect{{Voice: Bell}})
				fake.run(t, time.Second)
			}
			if !errors.Is(speaker.Err(), errUnplugged) || fake.attempts > 12 || fake.closings != closings {
				t.Errorf("failing after %v: error %v, %d attempts, closed %d times", worksFor, speaker.Err(), fake.attempts, fake.closings)
			}
			fake.fail(nil)
			heard := fake.run(t, retryInterval+time.Second)
			if speaker.Err() != nil || len(heard) < SampleRate {
				t.Fatalf("failing after %v: error %v and %d samples once it is back", worksFor, speaker.Err(), len(heard))
			}
			if got := frequency(heard); !near(got, 110, 1) || peak(heard) > noteLevel {
				t.Errorf("failing after %v: heard %.1f Hz peaking at %.2f, want the tune and no late effect", worksFor, got, peak(heard))
			}
		})
	}
}

func TestAMissingDeviceIsLookedForOnlyWhenItIsWanted(t *testing.T) {
	withSpeaker(t, func(t *testing.T, speaker *Speaker, fake *fakeDevice) {
		fake.fail(errUnplugged)
		speaker.Play(Effect{{Voice: Bell}})
		if fake.run(t, time.Minute); fake.attempts != 1 || speaker.Err() == nil {
			t.Errorf("%d attempts in a silent minute, and the error is %v", fake.attempts, speaker.Err())
		}
		fake.fail(nil)
		speaker.Open()
		if fake.run(t, retryInterval); speaker.Err() != nil {
			t.Errorf("the device is back, and the error is %v", speaker.Err())
		}
		fake.fail(errUnplugged)
		speaker.Open()
		if fake.run(t, time.Second); speaker.Err() == nil {
			t.Error("the device went in a silence, and there is no error")
		}
	})
}

func TestADeviceThatHangsBlocksNoCaller(t *testing.T) {
	withSpeaker(t, func(t *testing.T, speaker *Speaker, fake *fakeDevice) {
		speaker.connect = func(io.Reader) (device, error) {
			time.Sleep(time.Hour)
			return fake, nil
		}
		start := time.Now()
		for range 1000 {
			speaker.Play(Effect{{Voice: Hat}})
			speaker.PlayTune(hum)
		}
		if waited := time.Since(start); waited > 0 || speaker.mix.output.Len() > 2 {
			t.Errorf("waited %v, and %d streams are mixed", waited, speaker.mix.output.Len())
		}
		time.Sleep(time.Hour)
	})
}
