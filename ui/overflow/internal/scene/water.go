package scene

import (
	imagecolor "image/color"
	"math"

	"gridcade/games/overflow/terrain"
	"gridcade/ui/render3d"
)

const (
	// waterDrop is how far the surface lies below the top of its block.
	waterDrop = 0.16
	// wavePeriod is after how many blocks the waves repeat.
	wavePeriod = 3
)

// waterTile is all that decides how a face of water looks.
type waterTile struct {
	colour imagecolor.RGBA
	shore  ring
	normal terrain.Dir
	u, v   int // its place in the waves
}

func findWaterTile(t *terrain.Terrain, f terrain.Face) waterTile {
	u, v := faceAxes(f.Normal)
	found := waterTile{
		colour: t.At(f.Block).Colors[f.Normal], normal: f.Normal,
		u: wrap(f.Block.Dot(u.Vec()), wavePeriod), v: wrap(f.Block.Dot(v.Vec()), wavePeriod),
	}
	if f.Normal == terrain.Up {
		found.shore = findRing(t, f.Block, f.Normal)
	}
	return found
}

// waterFace returns a face of water, cut or lengthened to meet the surface.
func waterFace(t *terrain.Terrain, f terrain.Face) render3d.Face {
	face := cover(f)
	switch f.Normal {
	case terrain.Down:
	case terrain.Up:
		face.Origin.Z -= waterDrop
	default:
		if t.At(f.Block.Step(terrain.Up)).Material == terrain.Air {
			face.V.Z -= waterDrop
		}
		if t.At(f.Block.Step(f.Normal).Step(terrain.Down)).Material == terrain.Water {
			face.Origin.Z -= waterDrop
			face.V.Z += waterDrop
		}
	}
	return face
}

func (p *painter) paintWater(t waterTile) *render3d.Texture {
	body, foam := toColor(t.colour).Shaded(1.05).Faded(0.42), render3d.Hex(0xf2fdff).Faded(0.88)
	return render3d.NewTexture(p.detail, func(u, v float64) color {
		x, y := (float64(t.u)+u)/wavePeriod, (float64(t.v)+v)/wavePeriod
		if t.normal != terrain.Up {
			return body.Faded(1.5).Mix(foam, 0.3*ramp(0.1, 0.9, mottle(x, y, 16, 2, 1)))
		}
		waves := mottle(x, y, 4, 7, 2) + 0.4*mottle(x, y, 8, 14, 3)
		crests := ramp(0.13, 0.02, math.Abs(waves-0.3)) * ramp(0, 0.6, mottle(x, y, 3, 3, 4))
		surf := t.shore.crowding(u, v, 0.6) + 0.07*waves
		return body.Mix(foam, min(0.04*(waves+1)+0.5*crests+0.8*ramp(0.27, 0.38, surf), 1))
	})
}
