package render3d

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func floorOf(side int, texture func() *Texture) (faces []Face) {
	for i := range side * side {
		faces = append(faces, Face{Vec{X: float64(i % side), Y: float64(i / side)}, Vec{X: 1}, Vec{Y: 1}, texture()})
	}
	return faces
}

func bump(u, v float64) Color {
	return red.Mix(green, math.Sin(math.Pi*u)*math.Sin(math.Pi*v)*(1+u)/2)
}

func TestOnlyFacesThatShowNoSeamAreMerged(t *testing.T) {
	for name, c := range map[string]struct {
		texture *Texture
		panels  int
	}{
		"seamless":    {NewTexture(4, bump), 4},
		"with a seam": {NewTexture(4, func(u, _ float64) Color { return red.Shaded(u) }), 64},
		"see-through": {flat(red.Faded(0.5)), 64},
	} {
		if got := NewMesh(floorOf(8, func() *Texture { return c.texture })).panels; got != c.panels {
			t.Errorf("%s: %d panels, want %d", name, got, c.panels)
		}
	}
}

func TestMergedFacesLookAsTheyDoApart(t *testing.T) {
	shared, r := NewTexture(3, bump), openRenderer(t)
	draw := func(texture func() *Texture) []byte {
		holed := slices.Delete(floorOf(7, texture), 23, 25)
		s := Scene{Camera: lookFrom(Vec{2, 1, 7}, Vec{X: 3.5, Y: 3.5}), Sky: blueSky, Mesh: NewMesh(holed)}
		return slices.Clone(r.Draw(&s, 400, 300).Pix)
	}
	merged, apart := draw(func() *Texture { return shared }), draw(func() *Texture { return NewTexture(3, bump) })
	for i := range merged {
		// A corner on the outline is smoothed otherwise than an edge is.
		blue := i&^3 + 2
		onOutline := merged[blue]%255 != 0 || apart[blue]%255 != 0
		if !onOutline && math.Abs(float64(merged[i])-float64(apart[i])) > 16 {
			t.Fatalf("pixel %d,%d has %d, and %d with the faces apart", i/4%400, i/4/400, merged[i], apart[i])
		}
	}
}

func TestPanelsOfDifferentSizesLeaveNoPinholes(t *testing.T) {
	r, dice := openRenderer(t), rand.New(rand.NewPCG(10, 10))
	usual, odd := flat(red), flat(red)
	s := Scene{Sky: blueSky, Mesh: NewMesh(floorOf(80, func() *Texture { return []*Texture{usual, usual, usual, usual, odd}[dice.IntN(5)] }))}
	for i := range 300 {
		// A turn by a hair keeps whole edges within rounding of pixels' centres.
		s.Camera = overhead(8)
		s.Camera.Eye = Vec{40, 40, 8}
		s.Camera.Axes = s.Camera.Axes.Turned(Vec{Z: math.Pi / 4 * float64(i%3)})
		s.Camera.Axes = s.Camera.Axes.Turned(anyDirection(dice).Scale(math.Pow(10, -1-float64(i%8))))
		picture := r.Draw(&s, 97, 65)
		for p := range 97 * 65 {
			if got := picture.RGBAAt(p%97, p/97); got != pureRed {
				t.Fatalf("with axes %v, pixel %d,%d is %v", s.Camera.Axes, p%97, p/97, got)
			}
		}
	}
}
