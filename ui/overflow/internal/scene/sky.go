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
	{-1, 0x1f3f9a},
	{-0.75, 0x2f66c8},
	{-0.45, 0x56a5ec},
	{-0.2, 0xa5dcf7},
	{0, 0xffe9d6},
	{0.2, 0xa9dbf8},
	{0.55, 0x54a0ee},
	{1, 0x2a62cf},
}

func air(dir vec) color {
	i := 1
	for i < len(skyBands)-1 && skyBands[i].height < dir.Z {
		i++
	}
	low, high := skyBands[i-1], skyBands[i]
	c := render3d.Hex(low.colour).Mix(render3d.Hex(high.colour), (dir.Z-low.height)/(high.height-low.height))
	glare := ramp(0.75, 1.1, dir.Dot(towardsSun))
	return c.Mix(render3d.Hex(0xfff6dc), glare*glare)
}

// airAndClouds adds a layer of cloud far below, and a thinner one above.
func airAndClouds(dir vec) color {
	const span = 16 // of the noise's tile, in heights of the layer
	at := dir.Scale(1 / (math.Abs(dir.Z) + 0.35) / span)
	thickness := func(at vec) (sum float64) {
		for octave := range 4 {
			blotches := 44 << octave
			sum += mottle(at.X, at.Y, blotches, blotches, octave) / float64(int(1)<<octave)
			at.X, at.Y = 0.8*at.X+0.6*at.Y, 0.8*at.Y-0.6*at.X
		}
		return sum
	}
	here := thickness(at)
	cover := ramp(0, 0.9, here) * ramp(0.03, 0.25, math.Abs(dir.Z)) * ramp(0.75, 0.3, dir.Z) * ramp(-1.25, -0.3, dir.Z)
	if cover == 0 {
		return air(dir)
	}
	sunny := ramp(-0.35, 0.3, here-thickness(at.Along(towardsSun, 0.07/span)))
	return air(dir).Mix(render3d.Hex(0xc3d3f5).Mix(render3d.Hex(0xfffaf4), sunny), 0.85*cover)
}
