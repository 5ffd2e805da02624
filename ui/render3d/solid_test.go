package render3d

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestNoSkyShowsThroughAClosedCube(t *testing.T) {
	const half = 6
	r, dice := openRenderer(t), rand.New(rand.NewPCG(1, 1))
	s := Scene{Sky: blueSky, Mesh: NewMesh(tiledCube(half, flat(red)))}
	// Along an axis or a diagonal, edges run exactly through pixels' centres.
	directions := []Vec{{X: 1}, {Y: -1}, {Z: 1}, {X: 1, Y: 1}, {X: 1, Y: 1, Z: 1}}
	for range 100 {
		directions = append(directions, anyDirection(dice))
	}
	for i, dir := range directions {
		s.Camera = lookFrom(dir.Unit().Scale(11+float64(i%5)*12), Vec{})
		checkPixels(t, s.Camera, r.Draw(&s, 121, 91), func(ray Vec) color.RGBA {
			enters, leaves := 0.0, math.Inf(1)
			for _, axis := range []Vec{{X: 1}, {Y: 1}, {Z: 1}} {
				a, b := (half-s.Camera.Eye.Dot(axis))/ray.Dot(axis), (-half-s.Camera.Eye.Dot(axis))/ray.Dot(axis)
				enters, leaves = max(enters, min(a, b)), min(leaves, max(a, b))
			}
			if enters < leaves {
				return pureRed
			}
			return pureBlue
		})
	}
}

func TestNoSkyShowsThroughABall(t *testing.T) {
	r, dice := openRenderer(t), rand.New(rand.NewPCG(2, 2))
	s := Scene{Sky: blueSky, Objects: []Object{{Shape: Ball(48, matt(red)), Axes: Upright(), Scale: 2}}}
	for range 50 {
		s.Camera = lookFrom(anyDirection(dice).Scale(2.5+4*dice.Float64()), Vec{})
		checkPixels(t, s.Camera, r.Draw(&s, 120, 90), func(ray Vec) color.RGBA {
			switch miss := s.Camera.Eye.Cross(ray.Unit()).Len(); {
			case miss < 1.98:
				return pureRed
			case miss > 2:
				return pureBlue
			}
			return color.RGBA{} // between the triangles and a true sphere
		})
	}
}

func TestFacesCutByTheNearPlaneLeaveNoGap(t *testing.T) {
	room := tiledCube(2, flat(red))
	for i := range room {
		room[i].U, room[i].V = room[i].V, room[i].U
	}
	r, dice := openRenderer(t), rand.New(rand.NewPCG(3, 3))
	s := Scene{Sky: blueSky, Mesh: NewMesh(room)}
	for range 150 {
		// The eye is in a corner, just far enough in that the near plane's own
		// corners stay inside.
		eye := Vec{1.92, 1.92 - dice.Float64(), 1.92 * dice.Float64()}
		s.Camera = lookFrom(eye, eye.Add(anyDirection(dice)))
		checkPixels(t, s.Camera, r.Draw(&s, 96, 72), func(Vec) color.RGBA { return pureRed })
	}
}

func TestNothingNearerThanTheNearPlaneIsDrawn(t *testing.T) {
	r := openRenderer(t)
	s := Scene{Sky: blueSky, Mesh: NewMesh([]Face{slab(Vec{}, 2, flat(red))})}
	s.Camera = lookFrom(Vec{Z: 0.02}, Vec{X: 0.1})
	checkPixels(t, s.Camera, r.Draw(&s, 120, 90), func(ray Vec) color.RGBA {
		ahead := s.Camera.Eye.Z / -ray.Z
		if hit := s.Camera.Eye.Along(ray, ahead); ahead >= Near && max(math.Abs(hit.X), math.Abs(hit.Y)) < 1 {
			return pureRed
		}
		return pureBlue
	})
}

func TestTheNearerFaceWins(t *testing.T) {
	r, dice := openRenderer(t), rand.New(rand.NewPCG(4, 4))
	for range 60 {
		// Two large faces cut through each other, close by or far away.
		distance := 5 + 900*dice.Float64()*dice.Float64()
		var faces []Face
		for _, c := range []Color{red, green} {
			axes := Facing(Vec{Z: 2}.Add(anyDirection(dice)), Vec{Y: 1})
			u, v := axes.X.Scale(2*distance), axes.Y.Scale(2*distance)
			faces = append(faces, Face{anyDirection(dice).Scale(0.1).Along(u.Add(v), -0.5), u, v, flat(c)})
		}
		camera := overhead(distance)
		camera.Angle = 0.4
		nearer := func(ray Vec) color.RGBA {
			reach := func(f Face) float64 { return f.Origin.Sub(camera.Eye).Dot(f.normal()) / ray.Dot(f.normal()) }
			if reach(faces[0]) < reach(faces[1]) {
				return pureRed
			}
			return pureGreen
		}
		for _, order := range [][]Face{faces, {faces[1], faces[0]}} {
			checkPixels(t, camera, r.Draw(&Scene{Camera: camera, Sky: blueSky, Mesh: NewMesh(order)}, 80, 70), nearer)
		}
	}
}

func TestCloseFacesStayApartFarAway(t *testing.T) {
	s := Scene{Camera: overhead(2000), Sky: blueSky}
	s.Camera.Angle = 0.001
	s.Mesh = NewMesh([]Face{slab(Vec{Z: 0.01}, 9, flat(red)), slab(Vec{}, 9, flat(green)), slab(Vec{Z: -0.01}, 9, flat(green))})
	checkPixels(t, s.Camera, openRenderer(t).Draw(&s, 40, 40), func(Vec) color.RGBA { return pureRed })
}

func TestEdgesAreSmoothedByCoverage(t *testing.T) {
	r := openRenderer(t)
	for _, slope := range []float64{0.13, -0.4, 2.5, -9} {
		// The face covers all that is to the left of a line through the middle.
		along := Vec{X: 1, Y: slope}.Unit()
		left := Vec{Z: 1}.Cross(along)
		s := Scene{Camera: overhead(1), Sky: blueSky, Mesh: NewMesh([]Face{{along.Scale(-5), along.Scale(10), left.Scale(5), flat(red)}})}
		picture := r.Draw(&s, 100, 100)
		for i := range 98 * 98 {
			x, y := 1+i%98, 1+i/98
			inside := rayAt(s.Camera, picture, x, y).Dot(left) * 50 / max(math.Abs(left.X), math.Abs(left.Y))
			want := 255 * min(max(0.5+inside, 0), 1)
			if got := picture.RGBAAt(x, y).R; math.Abs(float64(got)-want) > 6 {
				t.Fatalf("slope %v: pixel %d,%d has %d of red, want %.0f", slope, x, y, got, want)
			}
		}
	}
}

func TestThePictureIsTheSameOnOneCoreAndAfterOtherSizes(t *testing.T) {
	s := mixedScene()
	r := openRenderer(t)
	want := slices.Clone(r.Draw(s, 150, 110).Pix)
	for _, size := range [][2]int{{0, 0}, {1, 300}, {333, 1}, {-5, 33}, {400, 300}} {
		picture := r.Draw(s, size[0], size[1])
		if width := max(size[0], 1); picture.Stride != 4*width || len(picture.Pix) != 4*width*max(size[1], 1) {
			t.Errorf("size %v: stride %d, %d bytes", size, picture.Stride, len(picture.Pix))
		}
	}
	r.Close()
	if !slices.Equal(r.Draw(s, 150, 110).Pix, want) {
		t.Error("the pictures differ")
	}
}

// mixedScene has something in every layer.
func mixedScene() *Scene {
	chequers := NewTexture(MaxDetail, func(u, v float64) Color { return red.Mix(green, float64(int(8*u)+int(8*v))/16) })
	ball := []Object{{Shape: Ball(12, matt(green.Faded(0.5))), At: Vec{X: 3}, Axes: Upright(), Scale: 1}}
	veil := []Face{slab(Vec{Z: 3.5}, 4, flat(green.Faded(0.5)))}
	return &Scene{
		Camera: lookFrom(Vec{9, 5, 7}, Vec{}), Sky: blueSky, Mesh: NewMesh(tiledCube(3, chequers)),
		Objects: ball, Ghosts: ball, Decals: veil, Glass: NewMesh(veil),
	}
}

func TestAnyCameraIsSafe(t *testing.T) {
	s, r, dice := mixedScene(), openRenderer(t), rand.New(rand.NewPCG(5, 5))
	for i := range 600 {
		// Eyes on the grid lie exactly in the planes of faces, and on their corners.
		eye := Vec{float64(dice.IntN(9) - 4), float64(dice.IntN(9) - 4), float64(dice.IntN(9)-4) + float64(i%3)*Near/2}
		s.Camera = lookFrom(eye, eye.Add(Vec{float64(dice.IntN(3) - 1), float64(dice.IntN(3) - 1), float64(dice.IntN(3) - 1)}))
		s.Camera.Angle = []float64{1e-6, 1, 3.1}[dice.IntN(3)]
		if picture := r.Draw(s, 64, 48); picture.RGBAAt(32, 24).A == 0 {
			t.Fatalf("from %+v the middle is not drawn", s.Camera)
		}
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	s, r, dice := mixedScene(), openRenderer(t), rand.New(rand.NewPCG(6, 6))
	if n := testing.AllocsPerRun(1, func() {
		for range 30 {
			s.Camera = lookFrom(anyDirection(dice).Scale(4+20*dice.Float64()), Vec{})
			r.Draw(s, 160, 120)
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
