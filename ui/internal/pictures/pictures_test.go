package pictures

import (
	"image"
	"runtime"
	"testing"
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

	FreeSince(mark)
	runtime.GC()
	if kept, freed := frames[0].Value() != nil, frames[1].Value() == nil; !kept || !freed {
		t.Errorf("the earlier frame is kept: %v; the later one is freed: %v", kept, freed)
	}
	if size := after.Generator(64, 64).Bounds().Size(); size != image.Pt(64, 64) || Now() != mark+1 {
		t.Errorf("painted again at %v, with %d listed since the mark", size, Now()-mark)
	}
	runtime.KeepAlive(before)
}
