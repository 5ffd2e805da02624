//go:build cgo

package glfwwindow

import (
	"image"
	"testing"
)

func TestUserScale(t *testing.T) {
	for _, c := range []struct {
		variable      string
		setting, want float32
	}{{"", 0, 1}, {"", 1.3, 1.3}, {"2", 1.3, 2}, {"auto", 1.3, 1}, {"big", 1.3, 1.3}, {"0", 0, 1}, {"-1", 0, 1}, {"NaN", 0, 1}, {"Inf", 0, 1}} {
		if got := userScale(c.variable, c.setting); got != c.want {
			t.Errorf("userScale(%q, %v) = %v, want %v", c.variable, c.setting, got, c.want)
		}
	}
}

func TestScaleForSharpness(t *testing.T) {
	for name, c := range map[string]struct {
		pixels, width, height int
		want                  float32
	}{
		"television": {1920, 1210, 680, 1},
		"laptop":     {2400, 254, 143, 2},
		"no size":    {1920, 0, 0, 1},
		"Steam Deck": {1280, 60, 60, 1},
	} {
		if got := scaleForSharpness(c.pixels, c.width, c.height); got != c.want {
			t.Errorf("%s: the scale is %v, want %v", name, got, c.want)
		}
	}
}

func TestAWindowGrowsAboutItsMiddleWithinTheRoom(t *testing.T) {
	room, size := image.Rect(1000, 20, 2000, 800), image.Pt(400, 300)
	for from, want := range map[image.Rectangle]image.Point{
		image.Rect(1400, 300, 1600, 400): {1300, 200},
		image.Rect(1000, 20, 1200, 120):  {1000, 20},
		image.Rect(1900, 750, 2100, 850): {1600, 500},
	} {
		if got := centredWithin(size, from, room); got.Min != want || got.Size() != size {
			t.Errorf("from %v it goes to %v, want its corner at %v", from, got, want)
		}
	}
}
