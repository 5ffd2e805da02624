package scene

import (
	"math"
	"sync"

	"gridcade/ui/render3d"
)

var (
	clearSky  = sync.OnceValue(func() *render3d.Sky { return render3d.NewSky(32, air) })
	cloudySky = sync.OnceValue(func() *render3d.Sky { return render3d.NewSky(320, airAndClouds) })
)

// skyBands grades the sky by the height of a direction. The worlds float, and
// are mostly seen from above, so the part below the horizon matters most.
var skyBands = [...]struct {
	height float64
	colour uint32
}{
	{-1, 0x1b3a9c},
	{-0.75, 0x2862d0},
	{-0.45, 0x4aa2f2},
	{-0.2, 0x9bd8ff},
	{-0.07, 0xe2e6ff},
	{0, 0xffe6dc},
	{0.07, 0xe2e6ff},
	{0.22, 0x9fd6ff},
	{0.55, 0x4f9ff4},
	{1, 0x2a62d6},
}

func air(dir vec) color {
	i := 1
	for i < len(skyBands)-1 && skyBands[i].height < dir.Z {
		i++
	}
	low, high := skyBands[i-1], skyBands[i]
	c := render3d.Hex(low.colour).Mix(render3d.Hex(high.colour), (dir.Z-low.height)/(high.height-low.height))
	fromSun := dir.Sub(towardsSun).Len()
	c = c.Mix(render3d.Hex(0xb4ecff), math.Exp(-4*fromSun))
	return c.Mix(render3d.Hex(0xfffdf0), ramp(0.17, 0.03, fromSun))
}

// airAndClouds adds a layer of cloud far below, and a thinner one above.
func airAndClouds(dir vec) color {
	at := dir.Scale(1 / (math.Abs(dir.Z) + 0.5))
	here := cloudThickness(at)
	cover := ramp(-0.05, 0.95, here) * ramp(0.03, 0.2, math.Abs(dir.Z)) * ramp(0.8, 0.4, dir.Z) * ramp(-1.2, -0.2, dir.Z)
	if cover == 0 {
		return air(dir)
	}
	// A cloud is bright where it thins out towards the top of the sky.
	lit := ramp(-0.4, 0.25, here-cloudThickness(at.Scale(1+math.Copysign(0.035, -dir.Z))))
	return air(dir).Mix(render3d.Hex(0xbcd4fb).Mix(white, lit), 0.9*cover)
}

func cloudThickness(at vec) (sum float64) {
	const span = 16 // of the noise's tile
	x, y := at.X/span, at.Y/span
	for octave := range 3 {
		blotches := 60 << octave
		sum += mottle(x, y, blotches, blotches, octave+3) / float64(int(1)<<octave)
		x, y = 0.8*x+0.6*y, 0.8*y-0.6*x
	}
	return sum
}
