package render3d

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// busyScene has noise in every texture and in the sky, so that any difference in
// arithmetic shows.
func busyScene(dice *rand.Rand) *Scene {
	noise := func() Color { return Hex(dice.Uint32()) }
	texture := func(detail int, opacity float64) *Texture {
		return NewTexture(detail, func(_, _ float64) Color { return noise().Faded(opacity) })
	}
	s := &Scene{Sky: NewSky(64, func(Vec) Color { return noise() })}
	faces := tiledCube(3, NewTexture(3, func(u, v float64) Color { return red.Mix(green, 16*u*(1-u)*v*(1-v)) }))
	var panes []Face
	for i := range 300 {
		at, axes := anyDirection(dice).Scale(3+9*dice.Float64()), Facing(anyDirection(dice), Vec{Z: 1})
		switch i % 10 {
		case 0:
			panes = append(panes, Face{at, axes.X.Scale(3), axes.Y, texture(4, 0.5)})
		case 1:
			s.Decals = append(s.Decals, Face{at, axes.X, axes.Y, texture(2, dice.Float64())})
		case 2:
			s.Objects = append(s.Objects, Object{Ball(8, NewPaint(func(Vec) Color { return noise() })), at, axes, 0.7})
		case 3:
			s.Ghosts = append(s.Ghosts, Object{Ball(6, NewPaint(func(Vec) Color { return noise().Faded(0.6) })), at, axes, 1})
		default:
			faces = append(faces, Face{at, axes.X.Scale(2), axes.Y, texture(i%(MaxDetail+1), 1)})
		}
	}
	s.Mesh, s.Glass = NewMesh(faces), NewMesh(panes)
	return s
}

// checkSamePicture draws a scene from all about, near and far, in sizes of every remainder.
func checkSamePicture(t *testing.T, s *Scene, one, other *Renderer) {
	t.Helper()
	dice := rand.New(rand.NewPCG(7, 7))
	for i := range 200 {
		s.Camera = lookFrom(anyDirection(dice).Scale(3+60*dice.Float64()*dice.Float64()), anyDirection(dice))
		if i%10 == 0 { // edges run through pixels' centres, and the eye may lie in a face's plane
			s.Camera = overhead(float64(3 + i/20))
		}
		width, height := 1+i*37%301, 1+i*23%150
		want, got := one.Draw(s, width, height), other.Draw(s, width, height)
		for p := range width * height {
			if x, y := p%width, p/width; got.RGBAAt(x, y) != want.RGBAAt(x, y) {
				t.Fatalf("at %d×%d from %v, pixel %d,%d is %v, want %v", width, height, s.Camera.Eye, x, y, got.RGBAAt(x, y), want.RGBAAt(x, y))
			}
		}
	}
}

func rendererWith(t *testing.T, newLoops func() loops) *Renderer {
	r := newRenderer(newLoops)
	t.Cleanup(r.Close)
	return r
}

func TestVectorLoopsDrawTheSamePictureAsGo(t *testing.T) {
	if fastestLoops() == newGoLoops() {
		t.Skip("there are no vector loops for this processor")
	}
	checkSamePicture(t, busyScene(rand.New(rand.NewPCG(8, 8))), rendererWith(t, newGoLoops), openRenderer(t))
}

// thoroughLoops never find anything hidden.
type thoroughLoops struct{ loops }

func (thoroughLoops) hides(*strip, box, float32) bool { return false }

func TestSkippingWhatIsHiddenChangesNothing(t *testing.T) {
	thorough := rendererWith(t, func() loops { return thoroughLoops{fastestLoops()} })
	checkSamePicture(t, busyScene(rand.New(rand.NewPCG(9, 9))), thorough, openRenderer(t))
}

func TestAHiddenChunkIsNotProjected(t *testing.T) {
	// The hidden face comes first in the mesh, so the order must come from the camera.
	faces := []Face{slab(Vec{Z: 1}, 1, flat(green)), slab(Vec{Z: 20}, 7, flat(red))}
	r := openRenderer(t)
	r.Close() // a spare core would project whatever it had time for
	r.Draw(&Scene{Camera: overhead(30), Sky: blueSky, Mesh: NewMesh(faces)}, 100, 100)
	batches := r.frame.batches[ground]
	if hidden, shown := &batches[0], &batches[1]; hidden.end > hidden.first || shown.end <= shown.first {
		t.Errorf("the hidden chunk has polygons %d to %d, and the other %d to %d", hidden.first, hidden.end, shown.first, shown.end)
	}
}

func TestASceneCanBeFinishedWhileItIsDrawn(t *testing.T) {
	whole := mixedScene()
	want := openRenderer(t).Draw(whole, 150, 110).Pix
	s := Scene{Camera: whole.Camera, Sky: whole.Sky, Mesh: whole.Mesh, Glass: whole.Glass}
	got := openRenderer(t).FinishAndDraw(&s, 150, 110, func() {
		openRenderer(t).Draw(whole, 600, 400) // leaves the other cores time to project the mesh
		s.Objects, s.Decals, s.Ghosts = whole.Objects, whole.Decals, whole.Ghosts
	})
	if !slices.Equal(got.Pix, want) {
		t.Error("the pictures differ")
	}
}
