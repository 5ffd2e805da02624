package pictures

import (
	"image"
	"runtime"
	"testing"
	"testing/synctest"
	"time"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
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

func TestCollectingWaitsForTheNextScreenUnlessScreensPileUp(t *testing.T) {
	test.NewTempApp(t)
	synctest.Test(t, func(t *testing.T) {
		var before, now runtime.MemStats
		runtime.ReadMemStats(&before)
		expect := func(when string, want uint32) {
			synctest.Wait()
			if runtime.ReadMemStats(&now); now.NumForcedGC-before.NumForcedGC != want {
				t.Errorf("%d collections %s, want %d", now.NumForcedGC-before.NumForcedGC, when, want)
			}
		}
		FreeSince(Start)
		FreeSince(Start)
		expect("before a screen is drawn", 0)
		New(func(*image.RGBA) {}).Generator(64, 64)
		FreeSince(Start)
		expect("once that screen has gone too", 1)
		time.Sleep(time.Second)
		expect("in the end", 2)
	})
}

func TestAPicturePaintedAheadServesOnlyTheFirstDrawingAtItsSize(t *testing.T) {
	test.NewTempApp(t)
	for width, want := range map[int][2]int{64: {1, 2}, 65: {2, 3}} {
		paintings := 0
		picture := New(func(*image.RGBA) { paintings++ })
		picture.Resize(fyne.NewSize(63.6, 32))
		PaintAhead([]*canvas.Raster{picture})
		for _, soFar := range want {
			if got := picture.Generator(width, 32).Bounds().Dx(); got != width || paintings != soFar {
				t.Errorf("asked for a width of %d, it gave %d after %d paintings, want %d", width, got, paintings, soFar)
			}
		}
	}
}
