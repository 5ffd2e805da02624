//go:build linux

package desktop

import (
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

// Median returns the middle one of some values.
func Median[T cmp.Ordered](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

// Load returns the percentage of one core that the program uses over a while.
func (w *Window) Load(over time.Duration) float64 {
	used, began := w.ProcessorTime(), time.Now()
	time.Sleep(over)
	return 100 * (w.ProcessorTime() - used).Seconds() / time.Since(began).Seconds()
}

// CHeap returns how many bytes of malloc's main heap are in memory. Mesa is what fills it.
func (w *Window) CHeap() int {
	maps, err := os.ReadFile(fmt.Sprintf("/proc/%d/smaps", w.cmd.Process.Pid))
	must(w.tb, err)
	_, heap, _ := strings.Cut(string(maps), "[heap]")
	_, resident, _ := strings.Cut(heap, "Rss:")
	var kilobytes int
	_, err = fmt.Sscan(resident, &kilobytes)
	must(w.tb, err)
	return kilobytes << 10
}

// FrameRate returns how many different pictures reach the screen in a second.
func (w *Window) FrameRate(over time.Duration) float64 { return w.FrameRateIn(w.Bounds(), over) }

// FrameRateIn does the same for a part of the screen, which takes less of the processor.
func (w *Window) FrameRateIn(area image.Rectangle, over time.Duration) float64 {
	const copying = 4 * time.Millisecond // a picture that is caught half copied must count once
	frames, began := 0, time.Now()
	for last := w.pixels.glance(area); time.Since(began) < over; time.Sleep(2 * time.Millisecond) {
		if w.pixels.glance(area) != last {
			time.Sleep(copying)
			frames, last = frames+1, w.pixels.glance(area)
		}
	}
	return float64(frames) / time.Since(began).Seconds()
}

// Latency returns the median time from a key going down to a change of the
// picture. It takes the keys in turn, and each must change something.
func (w *Window) Latency(presses int, keys ...Key) time.Duration {
	w.tb.Helper()
	area := w.Bounds()
	var times []time.Duration
	for i := range presses {
		var still uint32
		w.Desktop.Await("a still picture", func() bool {
			still = w.pixels.glance(area)
			time.Sleep(50*time.Millisecond + rand.N(time.Second/30)) // out of step with the program's frames
			return w.pixels.glance(area) == still
		})
		key, began := keys[i%len(keys)], time.Now()
		w.KeyDown(key)
		for w.pixels.glance(area) == still && time.Since(began) < time.Second {
			nap()
		}
		times = append(times, time.Since(began))
		w.KeyUp(key)
	}
	return Median(times)
}

// nap is shorter than the millisecond to which Go's timers round.
func nap() {
	_ = unix.Nanosleep(&unix.Timespec{Nsec: 400_000}, nil) // a signal only makes it shorter
}
