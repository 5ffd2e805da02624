package scene

import (
	imagecolor "image/color"
	"math"

	"gridcade/games/overflow/terrain"
	"gridcade/ui/render3d"
)

// tile is all that decides how a solid face looks. Faces with the same tile
// share one texture, which has the light painted in.
type tile struct {
	sun      sunMask
	colour   imagecolor.RGBA
	fringe   imagecolor.RGBA // of the grass or snow that hangs over a side
	walls    ring            // blocks that rise around the face
	ledges   ring            // sides at which the ground falls away
	material terrain.Material
	normal   terrain.Dir
	variant  uint8
	depth    uint8 // of the water over it
}

// underwater is the light that reaches the bed through each depth of water.
var underwater = [...]color{{R: 0.5, G: 0.96, B: 1.25}, {R: 0.3, G: 0.8, B: 1.2}, {R: 0.2, G: 0.64, B: 1.1}}

func findTile(t *terrain.Terrain, f terrain.Face, q quality) tile {
	block, front := t.At(f.Block), f.Block.Step(f.Normal)
	found := tile{
		sun: findSun(t, f, q.rays), colour: block.Colors[f.Normal], material: block.Material, normal: f.Normal,
		walls: findRing(t, front, f.Normal),
	}
	found.ledges = sideCells &^ found.walls &^ findRing(t, f.Block, f.Normal)
	if block.Material != terrain.Plain {
		found.variant = uint8(float64(q.variants) * chance(f.Block.X, f.Block.Y, f.Block.Z))
	}
	if soil, topped := soils[block.Material]; topped && found.colour != block.Colors[terrain.Up] {
		found.material = soil
		if f.Normal != terrain.Down {
			found.fringe = block.Colors[terrain.Up]
		}
	}
	for ; int(found.depth) < len(underwater) && t.At(front).Material == terrain.Water; front.Z++ {
		found.depth++
	}
	return found
}

// soils gives what lies under the materials that only cover a block's top.
var soils = map[terrain.Material]terrain.Material{terrain.Grass: terrain.Earth, terrain.Snow: terrain.Stone}

func toColor(c imagecolor.RGBA) color {
	return render3d.Hex(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B))
}

// painter paints tiles at one level of detail.
type painter struct {
	detail   int
	swatches [terrain.Materials][maxVariants]swatch
	light    lightMap
}

func (p *painter) swatch(material terrain.Material, variant uint8) swatch {
	s := &p.swatches[material][variant]
	if s.texels == nil {
		*s = newSwatch(patterns[material], int(variant), p.detail)
	}
	return *s
}

func (p *painter) paint(t tile) *render3d.Texture {
	p.light.fill(t.normal, t.sun, t.walls, min(1<<p.detail, sunGrid))
	grain, base, fringe := p.swatch(t.material, t.variant), toColor(t.colour), toColor(t.fringe)
	// A little haze lets the pattern show even on black.
	base = base.Mix(white, 0.1*ramp(0.9, 0, base.R+2*base.G+base.B/2))
	var ripples swatch
	if t.depth > 0 {
		ripples = p.swatch(terrain.Water, 0)
		base = base.Lit(underwater[t.depth-1])
	}
	// A texel of a coarse texture is wider than the bright edge, and shows a part of it.
	gleam := min(float64(int(1)<<p.detail)/16, 1) * 0.22
	return render3d.NewTexture(p.detail, func(u, v float64) color {
		c := base.Lit(grain.at(u, v))
		if t.fringe.A != 0 && v > 0.45 {
			c = overhang(c, fringe, u, v)
		}
		if t.depth > 0 {
			c = c.Lit(ripples.at(u, v))
		}
		if t.ledges != 0 {
			c = c.Shaded(1 + gleam*ramp(0.09, 0.02, t.ledges.distance(u, v)))
		}
		return c.Lit(p.light.at(u, v))
	})
}

// overhang drapes a scalloped fringe, and its shadow, over the top of a side.
func overhang(side, fringe color, u, v float64) color {
	_, along := math.Modf(3 * u)
	hem := 0.76 - 0.5*along*(1-along)
	return side.Shaded(1-0.3*ramp(hem-0.15, hem, v)).Mix(fringe.Shaded(0.65+0.33*v), ramp(hem-0.02, hem+0.02, v))
}

// distance returns how far a place is from the nearest of the ring's side cells.
func (r ring) distance(u, v float64) float64 {
	nearest := 1.0
	for i, gap := range [...]float64{v, u, 1 - u, 1 - v} {
		if r&(cellBelow<<(2*i)) != 0 && gap < nearest {
			nearest = gap
		}
	}
	return nearest
}
