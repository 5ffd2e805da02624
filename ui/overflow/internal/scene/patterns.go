package scene

import (
	"math"

	"gridcade/games/overflow/terrain"
)

// maxVariants is how many versions of each pattern there are, to hide repetition.
const maxVariants = 4

// A pattern gives the factor by which a block's colour is multiplied at each
// place on its face.
type pattern func(u, v float64, variant int) color

var patterns = [terrain.Materials]pattern{
	terrain.Water:  caustics,
	terrain.Plain:  plain,
	terrain.Grass:  grass,
	terrain.Earth:  earth,
	terrain.Stone:  stone,
	terrain.Sand:   sand,
	terrain.Snow:   snow,
	terrain.Wood:   bark,
	terrain.Planks: planks,
	terrain.Leaves: leaves,
	terrain.Brick:  brick,
}

// tone lightens or darkens. What is lighter is also warmer, by a given share.
func tone(change, warmth float64) color {
	return color{R: 1 + change*(1+warmth), G: 1 + change, B: 1 + change*(1-warmth), A: 1}
}

// inset returns how far a place is inside a unit square with rounded corners.
func inset(u, v, rounding float64) float64 {
	x, y := math.Abs(u-0.5)-0.5+rounding, math.Abs(v-0.5)-0.5+rounding
	return rounding - vec{X: max(x, 0), Y: max(y, 0)}.Len() - min(max(x, y), 0)
}

// seam faintly marks a block's edges, so that a player can count moves.
func seam(u, v float64) float64 { return -0.09 * ramp(0.05, 0, inset(u, v, 0)) }

// plain is a glossy tile with a bevel.
func plain(u, v float64, _ int) color {
	depth := inset(u, v, 0.13)
	bevel := ramp(0.14, 0.05, depth) * clamp(3*(v-u), -1, 1)
	return tone(0.05*(v-u)+0.11*bevel-0.42*ramp(0.05, 0.01, depth), 0)
}

func grass(u, v float64, variant int) color {
	tuft := pave(u, v, 6, variant)
	blades := ramp(0.45, 0.15, tuft.offset.Len()+math.Abs(tuft.offset.X)) * (tuft.tone - 0.35)
	lawn := tone(0.045*mottle(u, v, 3, 3, variant)+0.03*mottle(u, v, 11, 9, variant)+0.26*blades+seam(u, v), 0.7)
	if variant == 0 && tuft.tone > 0.96 {
		daisy := color{R: 2.4, G: 1.7, B: 2.8, A: 1}
		return lawn.Mix(daisy, ramp(0.32, 0.18, tuft.offset.Len()))
	}
	return lawn
}

func earth(u, v float64, variant int) color {
	grit := pave(u, v, 4, variant)
	stones := ramp(0.36, 0.24, grit.offset.Len()) * ramp(0.55, 0.6, grit.tone) * (0.14 + 0.6*grit.offset.Y)
	return tone(0.08*mottle(u, v, 2, 6, variant)+0.04*mottle(u, v, 12, 12, variant)+stones+seam(u, v), 0.1)
}

func stone(u, v float64, variant int) color {
	slab := pave(u, v, 2, variant)
	relief := ramp(0.3, 0.05, slab.rim) * (slab.offset.Y - slab.offset.X/2)
	crack := ramp(0.08, 0, slab.rim)
	return tone(0.14*(slab.tone-0.35)+0.16*relief-0.17*crack+0.035*mottle(u, v, 10, 10, variant)+seam(u, v), 0.15)
}

func sand(u, v float64, variant int) color {
	ripples := math.Sin(2*math.Pi*(3*v+u) + 2.2*mottle(u, v, 2, 2, variant))
	return tone(0.028*ripples+0.025*mottle(u, v, 16, 16, variant)-0.03+0.8*seam(u, v), -0.3)
}

func snow(u, v float64, variant int) color {
	return tone(0.025*mottle(u, v, 3, 3, variant)+0.012*mottle(u, v, 12, 12, variant)-0.08+0.7*seam(u, v), 0.6)
}

func bark(u, v float64, variant int) color {
	furrow := math.Abs(mottle(u, v, 8, 2, variant))
	return tone(0.07-0.3*ramp(0.3, 0, furrow)+0.06*mottle(u, v, 16, 4, variant), 0.1)
}

func planks(u, v float64, variant int) color {
	board, across := math.Modf(min(v, 0.999) * 4)
	gap := ramp(0.17, 0.02, min(across, 1-across))
	nail := ramp(0.04, 0.015, vec{X: math.Abs(u-0.5) - 0.39, Y: (across - 0.5) / 4}.Len())
	grain := 0.06 * mottle(u, v, 2, 20, variant)
	return tone(0.16*(chance(int(board), 0, variant)-0.3)+grain-0.3*gap-0.3*nail+seam(u, v), 0.15)
}

// leaves hang in overlapping rows, each one lighter towards its tip.
func leaves(u, v float64, variant int) color {
	const across, rows = 3, 5
	for row := int(v*rows) + 1; ; row-- {
		column, along := math.Modf(across*u + float64(row&1)/2)
		own := chance(int(column)%across, row, variant)
		drop := float64(row+1) - v*rows
		tip := 1.95 - 0.4*own - 3*(along-0.5)*(along-0.5)*(1-0.4*own)
		if drop < tip || row < int(v*rows)+1 {
			return tone(0.2*(own-0.4)+0.3*ramp(0.2, 1.6, drop)-0.2, 0.5)
		}
	}
}

func brick(u, v float64, variant int) color {
	row, up := math.Modf(min(v, 0.999) * 4)
	column, across := math.Modf(2*u + row/2)
	mortar := ramp(0.04, 0.01, min(min(up, 1-up)/4, min(across, 1-across)/2))
	face := 0.17*(chance(int(column)%2, int(row), variant)-0.35) + 0.08*(up-0.5) + 0.03*mottle(u, v, 12, 12, variant)
	return tone(face-0.26*mortar, 0.1)
}

// caustics is the net of light that water throws on its bed. It has no
// variants, so that it runs on from face to face.
func caustics(u, v float64, _ int) color {
	net := pave(u+0.11*mottle(u, v, 3, 3, 1), v+0.11*mottle(u, v, 3, 3, 2), 2, 5)
	return tone(0.15*ramp(0.3, 0, net.rim)-0.04, 0.6)
}

// swatch is a pattern worked out for each texel of a texture.
type swatch struct {
	texels []color
	cells  int
}

func newSwatch(p pattern, variant, detail int) swatch {
	s := swatch{cells: 1 << detail}
	s.texels = make([]color, 0, (s.cells+1)*(s.cells+1))
	// A coarse texel stands for an area, so it is the mean of several places in it.
	samples := max(min(16/s.cells, 3), 1)
	place := func(texel, sample int) float64 {
		c := (float64(texel) + (float64(sample)+0.5)/float64(samples) - 0.5) / float64(s.cells)
		return 1 - math.Abs(1-math.Abs(c))
	}
	for y := range s.cells + 1 {
		for x := range s.cells + 1 {
			var mean color
			for i := range samples * samples {
				mean = mean.Mix(p(place(x, i%samples), place(y, i/samples), variant), 1/float64(i+1))
			}
			s.texels = append(s.texels, mean)
		}
	}
	return s
}

func (s swatch) at(u, v float64) color {
	return s.texels[int(v*float64(s.cells))*(s.cells+1)+int(u*float64(s.cells))]
}
