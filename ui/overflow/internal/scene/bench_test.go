package scene

import (
	"image"
	"math"
	"testing"
	"time"

	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/worlds"
	"gridcade/ui/render3d"
)

// busyView shows a shielded snake of 200, with the whole world in view.
func busyView(tb testing.TB, t *terrain.Terrain) *View {
	v := openView(tb)
	v.Browse(NewWorld(t))
	v.Show(grownGame(tb, t, 200))
	return v
}

// nextFrame turns the camera a little, and draws a frame with a burst in it.
func nextFrame(v *View, width, height int) *image.RGBA {
	v.Pop(v.game.Items()[0])
	advance(v, frameTime)
	return v.Draw(width, height)
}

// timeFrames draws a second's frames, and returns the mean times of drawing one
// and of copying its pixels.
func timeFrames(v *View, size image.Point, duplicate []byte) (drawing, copying time.Duration) {
	const frames = 60
	for range frames {
		start := time.Now()
		picture := nextFrame(v, size.X, size.Y)
		drawn := time.Now()
		copy(duplicate, picture.Pix)
		drawing, copying = drawing+drawn.Sub(start), copying+time.Since(drawn)
	}
	return drawing / frames, copying / frames
}

// benchmarkFrames reports a frame's time at full resolution and its ratio to that of
// copying the picture. In turns with those frames, it times some on one core.
func benchmarkFrames(b *testing.B, v *View, size image.Point) {
	duplicate := make([]byte, 4*size.X*size.Y)
	timeFrames(v, size, duplicate) // buffers grow to fit
	shared := v.renderer
	defer shared.Close()
	alone := render3d.NewRenderer()
	alone.Close() // which leaves it one core

	var drawing, copying, drawingAlone time.Duration
	for b.Loop() {
		v.renderer = shared
		drawn, copied := timeFrames(v, size, duplicate)
		v.renderer = alone
		drawnAlone, _ := timeFrames(v, size, duplicate)
		drawing, copying, drawingAlone = drawing+drawn, copying+copied, drawingAlone+drawnAlone
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(drawing.Seconds()*1000/float64(b.N), "ms/frame")
	b.ReportMetric(float64(drawing)/float64(copying), "x-copy")
	b.ReportMetric(drawingAlone.Seconds()*1000/float64(b.N), "one-core-ms/frame")
	b.ReportMetric(float64(drawing)/float64(drawingAlone), "x-one-core")
}

var size720p, size1080p = image.Pt(1280, 720), image.Pt(1920, 1080)

func BenchmarkFrameOfLargestWorld(b *testing.B) {
	benchmarkFrames(b, busyView(b, largestWorld()), size720p)
}

func BenchmarkFrameFilledWithTerrain(b *testing.B) {
	v := busyView(b, largestWorld())
	// From above and this close, no sky is left even in the corners.
	v.Drag(0, 140)
	advance(v, frameTime)
	v.orbit = orbit{idleLeft: math.Inf(1), zoom: 0.3}
	wait(v, time.Second)
	benchmarkFrames(b, v, size720p)
}

// hollowBall has more than 56,000 faces, on its inside and its outside.
func hollowBall(tb testing.TB) *terrain.Terrain {
	const radius = 40
	t := sculpt(tb, 2*radius+1, func(p terrain.Vec) terrain.Material {
		if d := toVec(p).Sub(vec{X: radius, Y: radius, Z: radius}).Len(); d < radius && d > radius-2.6 {
			return terrain.Plain
		}
		return terrain.Air
	})
	if len(t.Faces()) < 56_000 {
		tb.Fatalf("the ball has only %d faces", len(t.Faces()))
	}
	return t
}

func BenchmarkFrameOf56000Faces(b *testing.B) {
	benchmarkFrames(b, busyView(b, hollowBall(b)), size720p)
}

// hills fill a cube of 128 blocks a side from wall to wall, with a cave through them.
func hills(tb testing.TB) *terrain.Terrain {
	const side = 128
	return sculpt(tb, side, func(p terrain.Vec) terrain.Material {
		at := toVec(p)
		height := 104 + 16*math.Sin(at.X/11)*math.Cos(at.Y/14) + 8*math.Sin((at.X+2*at.Y)/9)
		if cave := math.Hypot(at.Y-64-20*math.Sin(at.X/20), at.Z-45) < 22; cave || at.Z > height {
			return terrain.Air
		}
		return terrain.Plain
	})
}

func BenchmarkFrameOf128BlocksAt1080p(b *testing.B) {
	t := hills(b)
	benchmarkFrames(b, busyView(b, t), size1080p)
	b.ReportMetric(float64(len(t.Faces())), "faces")
}

func BenchmarkNewWorld(b *testing.B) {
	t := largestWorld()
	for b.Loop() {
		NewWorld(t)
	}
}

func BenchmarkStill(b *testing.B) {
	t, _ := worlds.Build("seasons")
	g := overflow.New(1, t)
	for b.Loop() {
		Still(g, 320, 200)
	}
}
