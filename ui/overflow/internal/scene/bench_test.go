package scene

import (
	"image"
	"math"
	"testing"
	"time"

	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/worlds"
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

// benchmarkFrames reports a frame's time, and its ratio to that of copying the picture.
func benchmarkFrames(b *testing.B, v *View) {
	const width, height = 1280, 720
	for range 30 { // buffers grow to fit
		nextFrame(v, width, height)
	}
	duplicate := make([]byte, 4*width*height)
	var drawing, copying time.Duration
	b.ReportAllocs()
	for b.Loop() {
		start := time.Now()
		picture := nextFrame(v, width, height)
		drawn := time.Now()
		copy(duplicate, picture.Pix)
		drawing, copying = drawing+drawn.Sub(start), copying+time.Since(drawn)
	}
	b.ReportMetric(float64(drawing)/float64(b.N), "ns/op")
	b.ReportMetric(float64(drawing)/float64(copying), "x-copy")
}

func BenchmarkFrameOfLargestWorld(b *testing.B) {
	benchmarkFrames(b, busyView(b, largestWorld()))
}

func BenchmarkFrameFilledWithTerrain(b *testing.B) {
	v := busyView(b, largestWorld())
	// From above and this close, no sky is left even in the corners.
	v.Drag(0, 140)
	advance(v, frameTime)
	v.orbit = orbit{idleLeft: math.Inf(1), zoom: 0.3}
	wait(v, time.Second)
	benchmarkFrames(b, v)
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
	benchmarkFrames(b, busyView(b, hollowBall(b)))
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
