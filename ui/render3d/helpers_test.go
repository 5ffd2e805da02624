package render3d

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// The sky is the only thing in these tests with any blue in it.
var (
	red, green = Hex(0xff0000), Hex(0x00ff00)
	blueSky    = NewSky(2, func(Vec) Color { return Hex(0x0000ff) })

	pureRed, pureGreen, pureBlue = color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}, color.RGBA{B: 255, A: 255}
)

func flat(c Color) *Texture { return NewTexture(1, func(_, _ float64) Color { return c }) }

func matt(c Color) *Paint { return NewPaint(func(Vec) Color { return c }) }

func openRenderer(tb testing.TB) *Renderer {
	r := NewRenderer()
	tb.Cleanup(r.Close)
	return r
}

func lookFrom(eye, target Vec) Camera {
	return Camera{Eye: eye, Axes: Facing(eye.Sub(target), Vec{Y: 1e-9, Z: 1}), Angle: 1}
}

// overhead looks down from a height with x to the right and y up, and sees
// that far to each side.
func overhead(height float64) Camera {
	return Camera{Eye: Vec{Z: height}, Axes: Upright(), Angle: math.Pi / 2}
}

// slab returns a level square that looks up.
func slab(centre Vec, side float64, texture *Texture) Face {
	return Face{centre.Sub(Vec{X: side / 2, Y: side / 2}), Vec{X: side}, Vec{Y: side}, texture}
}

// tiledCube returns a closed cube of unit faces from -half to half.
func tiledCube(half int, texture *Texture) (faces []Face) {
	axes := []Vec{{X: 1}, {Y: 1}, {Z: 1}}
	for axis, normal := range axes {
		u, v := axes[(axis+1)%3], axes[(axis+2)%3]
		for i := range 4 * half * half {
			corner := u.Scale(float64(i%(2*half)-half)).Along(v, float64(i/(2*half)-half))
			faces = append(faces,
				Face{corner.Along(normal, float64(half)), u, v, texture},
				Face{corner.Along(normal, -float64(half)), v, u, texture})
		}
	}
	return faces
}

func anyDirection(dice *rand.Rand) Vec {
	return Vec{dice.NormFloat64(), dice.NormFloat64(), dice.NormFloat64()}.Unit()
}

// rayAt works out, without the renderer's help, where a pixel looks.
func rayAt(c Camera, picture *image.RGBA, x, y int) Vec {
	size := picture.Rect.Size()
	pixel := 2 * math.Tan(c.Angle/2) / float64(min(size.X, size.Y))
	right, up := float64(x)+0.5-float64(size.X)/2, float64(size.Y)/2-float64(y)-0.5
	return c.Axes.Apply(Vec{right * pixel, up * pixel, -1})
}

// checkPixels compares each pixel with the colour that its ray should meet,
// except those next to a change of colour, which may be smoothed, and those for
// which there is no colour.
func checkPixels(t *testing.T, c Camera, picture *image.RGBA, meets func(ray Vec) color.RGBA) {
	t.Helper()
	size := picture.Rect.Size()
	expected := image.NewRGBA(picture.Rect.Inset(-1))
	for y := -1; y <= size.Y; y++ {
		for x := -1; x <= size.X; x++ {
			expected.SetRGBA(x, y, meets(rayAt(c, picture, x, y)))
		}
	}
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		want, plain := expected.RGBAAt(x, y), expected.RGBAAt(x, y).A != 0
		for near := range 9 {
			plain = plain && expected.RGBAAt(x+near%3-1, y+near/3-1) == want
		}
		if got := picture.RGBAAt(x, y); plain && got != want {
			t.Fatalf("from %v, pixel %d,%d is %v, want %v", c.Eye, x, y, got, want)
		}
	}
}
