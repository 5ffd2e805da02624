package pictures

import (
	"image"
	"runtime"
	"testing"
	"testing/synctest"
	"time"
	"weak"

	"fyne.io/fyne/v2/test"
)

func TestOnlyPicturesPaintedSinceAMarkLoseTheirFrames(t *testing.T) {
	test.NewTempApp(t)
	var frames []weak.Pointer[image.RGBA]
	paint := func(frame *image.RGBA) { frames = append(frames, weak.Make(frame)) }
	before, after := New(paint), New(paint)
	before.Generator(64, 64)
	mark := Now()
	after.Generator(64, 64)

	synctest.Test(t, func(*testing.T) {
		FreeSince(mark)
		time.Sleep(time.Second) // for its collection
	})
	if kept, freed := frames[0].Value() != nil, frames[1].Value() == nil; !kept || !freed {
		t.Errorf("the earlier frame is kept: %v; the later one is freed: %v", kept, freed)
	}
	if size := after.Generator(64, 64).Bounds().Size(); size != image.Pt(64, 64) || Now() != mark+1 {
		t.Errorf("painted again at %v, with %d listed since the mark", size, Now()-mark)
	}
	runtime.KeepAlive(before)
}

func TestScreensInQuickSuccessionShareOneLaterCollection(t *testing.T) {
	collections := func() uint32 {
		var stats runtime.MemStats
		synctest.Wait()
		runtime.ReadMemStats(&stats)
		return stats.NumForcedGC
	}
	synctest.Test(t, func(t *testing.T) {
		before := collections()
		FreeSince(Start)
		FreeSince(Start)
		atOnce := collections() - before
		time.Sleep(time.Second)
		if later := collections() - before; atOnce != 0 || later != 1 {
			t.Errorf("%d collections at once and %d in the end, want 0 and 1", atOnce, later)
		}
	})
}
