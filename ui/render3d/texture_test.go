package render3d

import (
	"image/color"
	"math"
	"slices"
	"testing"
)

func TestTexturesKeepPerspective(t *testing.T) {
	ramps := NewTexture(MaxDetail, func(u, v float64) Color { return Color{R: u, G: v, A: 1} })
	s := Scene{Sky: blueSky, Mesh: NewMesh([]Face{slab(Vec{}, 2, ramps)}), Camera: lookFrom(Vec{1.5, 1, 0.7}, Vec{})}
	s.Camera.Axes = s.Camera.Axes.Turned(s.Camera.Axes.Z)
	picture, checked := openRenderer(t).Draw(&s, 400, 300), 0
	for i := range 400 * 300 {
		ray := rayAt(s.Camera, picture, i%400, i/400)
		hit := s.Camera.Eye.Along(ray, s.Camera.Eye.Z/-ray.Z)
		if ray.Z >= 0 || max(math.Abs(hit.X), math.Abs(hit.Y)) > 0.85 {
			continue
		}
		checked++
		got, u, v := picture.RGBAAt(i%400, i/400), 127.5*(hit.X+1), 127.5*(hit.Y+1)
		if math.Abs(float64(got.R)-u) > 5 || math.Abs(float64(got.G)-v) > 5 {
			t.Fatalf("at %v the colour is %v, want %.0f, %.0f", hit, got, u, v)
		}
	}
	if checked < 10_000 {
		t.Fatalf("only %d pixels show the face", checked)
	}
}

func TestDistantTexturesDoNotShimmer(t *testing.T) {
	// Without coarser levels, these fine squares would flicker between black and red.
	chequers := NewTexture(MaxDetail, func(u, v float64) Color { return red.Shaded(float64((int(32*u) + int(32*v)) % 2)) })
	var floor []Face
	for i := range 120 * 120 {
		floor = append(floor, slab(Vec{X: float64(i%120 - 60), Y: float64(i/120 - 60)}, 1, chequers))
	}
	r, s := openRenderer(t), Scene{Sky: blueSky, Mesh: NewMesh(floor)}
	for _, eye := range []Vec{{Z: 12}, {Z: 50}, {X: 14, Y: 5, Z: 13}} {
		s.Camera = lookFrom(eye, Vec{})
		before := slices.Clone(r.Draw(&s, 120, 90).Pix)
		s.Camera.Eye = eye.Add(Vec{X: 0.02, Y: 0.013})
		for i, after := range r.Draw(&s, 120, 90).Pix {
			if change := math.Abs(float64(after) - float64(before[i])); change > 8 {
				t.Fatalf("from %v, a tiny move changes a pixel by %v", eye, change)
			}
		}
	}
	s.Camera = overhead(0.25)
	if sharp := r.Draw(&s, 120, 90).Pix; !slices.ContainsFunc(slices.Collect(slices.Chunk(sharp, 4)), func(p []byte) bool { return p[0] > 240 }) {
		t.Error("close up, the squares are blurred away too")
	}
}

func TestGlassTintsOnlyWhatIsBehindIt(t *testing.T) {
	// Small panes show whether any pixel along their seams is tinted twice.
	var panes []Face
	for i := range 100 {
		panes = append(panes, slab(Vec{X: float64(i%10 - 5), Y: float64(i/10 - 5), Z: 1}, 1, flat(green.Faded(0.5))))
	}
	s := Scene{Camera: overhead(4), Sky: blueSky, Glass: NewMesh(panes)}
	s.Mesh = NewMesh([]Face{slab(Vec{}, 20, flat(red)), slab(Vec{Z: 2}, 2, flat(red))})
	checkPixels(t, s.Camera, openRenderer(t).Draw(&s, 90, 90), func(ray Vec) color.RGBA {
		if max(math.Abs(ray.X), math.Abs(ray.Y)) < 0.5 {
			return pureRed
		}
		return color.RGBA{R: 127, G: 128, A: 255}
	})
}

func TestAGhostShowsOnlyThroughTheMesh(t *testing.T) {
	ball := func(c Color, at Vec, radius float64) []Object {
		return []Object{{Shape: Ball(16, matt(c)), At: at, Axes: Upright(), Scale: radius}}
	}
	for name, c := range map[string]struct {
		faces   []Face
		objects []Object
		want    color.RGBA
	}{
		"behind the mesh":  {faces: []Face{slab(Vec{Z: 2}, 1, flat(red))}, want: pureGreen},
		"before the mesh":  {faces: []Face{slab(Vec{Z: -2}, 4, flat(red))}, want: pureRed},
		"behind an object": {objects: ball(red, Vec{Z: 2}, 0.5), want: pureRed},
		"in the open":      {want: pureBlue},
	} {
		s := Scene{Camera: overhead(4), Sky: blueSky, Mesh: NewMesh(c.faces), Objects: c.objects, Ghosts: ball(green, Vec{}, 1)}
		if got := openRenderer(t).Draw(&s, 40, 40).RGBAAt(21, 21); got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestPaintFollowsTheSurfaceSmoothly(t *testing.T) {
	paint := NewPaint(func(n Vec) Color { return Color{R: (n.X + 1) / 2, G: (n.Y + 1) / 2, A: 1} })
	s := Scene{Camera: overhead(100), Sky: blueSky}
	s.Camera.Angle = 0.02
	s.Objects = []Object{{Shape: Ball(16, paint), Axes: Facing(Vec{1, 2, 3}, Vec{Z: 1}), Scale: 1}}
	picture := openRenderer(t).Draw(&s, 100, 100)
	for i := range 60 * 60 {
		x, y := 20+i%60, 20+i/60
		got, at := picture.RGBAAt(x, y), rayAt(s.Camera, picture, x, y).Scale(100)
		if math.Abs(float64(got.R)-127.5*(at.X+1)) > 5 || math.Abs(float64(got.G)-127.5*(at.Y+1)) > 5 {
			t.Fatalf("at %v the colour is %v", at, got)
		}
	}
}

func TestTheSkyIsGradedByDirection(t *testing.T) {
	s := Scene{Sky: NewSky(128, func(dir Vec) Color { return Color{(dir.X + 1) / 2, (dir.Y + 1) / 2, (dir.Z + 1) / 2, 1} })}
	r := openRenderer(t)
	for _, target := range []Vec{{X: 1}, {X: -1, Y: 2, Z: -1}, {Z: -1}} {
		s.Camera = lookFrom(Vec{}, target)
		picture := r.Draw(&s, 203, 150)
		for i := range 203 * 150 {
			p, want := picture.RGBAAt(i%203, i/203), rayAt(s.Camera, picture, i%203, i/203).Unit()
			got := Vec{float64(p.R), float64(p.G), float64(p.B)}.Scale(1 / 127.5).Sub(Vec{1, 1, 1})
			if got.Sub(want).Len() > 0.05 {
				t.Fatalf("towards %v the sky is that of %v", want, got)
			}
		}
	}
}
