package scene

import (
	"math"

	"gridcade/games/overflow/terrain"
)

var towardsSun = vec{X: -0.52, Y: -0.4, Z: 0.76}.Unit()

// The light on each side of a block, in shade and in sun. Shade is bright,
// and the clouds light the underside, because half of the game is played there.
var (
	shadeLight = [terrain.Dirs]color{
		terrain.East:  {R: 0.81, G: 0.82, B: 0.93},
		terrain.West:  {R: 0.62, G: 0.65, B: 0.80},
		terrain.North: {R: 0.70, G: 0.73, B: 0.87},
		terrain.South: {R: 0.58, G: 0.62, B: 0.78},
		terrain.Up:    {R: 0.58, G: 0.67, B: 0.84},
		terrain.Down:  {R: 1.0, G: 0.89, B: 0.86},
	}
	sunLight = [terrain.Dirs]color{
		terrain.West:  {R: 1.06, G: 0.99, B: 0.88},
		terrain.South: {R: 0.98, G: 0.92, B: 0.84},
		terrain.Up:    {R: 1.14, G: 1.10, B: 0.99},
	}
)

// sunGrid is how many places along each side of a face are tested for shadow.
const sunGrid = 8

// sunMask has a bit for each of those places that the sun reaches, row by row.
type sunMask uint64

const fullSun = ^sunMask(0)

// findSun casts rays from a face, so many along each side if a shadow's edge
// crosses it.
func findSun(t *terrain.Terrain, f terrain.Face, rays int) sunMask {
	if unit(f.Normal).Dot(towardsSun) <= 0 {
		return 0
	}
	face := cover(f)
	origin := face.Origin.Along(unit(f.Normal), 1e-3)
	lit := func(u, v float64) bool {
		return math.IsInf(clearance(t, origin.Along(face.U, u).Along(face.V, v), towardsSun, math.Inf(1)), 1)
	}
	const low, high = 0.06, 0.94
	middle := lit(0.5, 0.5)
	if lit(low, low) == middle && lit(low, high) == middle && lit(high, low) == middle && lit(high, high) == middle {
		if middle {
			return fullSun
		}
		return 0
	}
	var mask sunMask
	share := sunGrid / rays
	for y := range rays {
		for x := range rays {
			if !lit((float64(x)+0.5)/float64(rays), (float64(y)+0.5)/float64(rays)) {
				continue
			}
			for row := range share {
				mask |= (1<<share - 1) << ((y*share+row)*sunGrid + x*share)
			}
		}
	}
	return mask
}

// around returns the share of sunlit places among the four about a grid point.
func (m sunMask) around(x, y int) float64 {
	bit := func(x, y int) sunMask {
		return m >> (min(max(y, 0), sunGrid-1)*sunGrid + min(max(x, 0), sunGrid-1)) & 1
	}
	return float64(bit(x-1, y-1)+bit(x, y-1)+bit(x-1, y)+bit(x, y)) / 4
}

// ring has a bit for each solid cell of a 3×3 square, row by row.
type ring uint16

// The cells of a ring that share a side with its middle.
const (
	cellBelow ring = 1 << 1
	cellLeft  ring = 1 << 3
	cellRight ring = 1 << 5
	cellAbove ring = 1 << 7
	sideCells      = cellBelow | cellLeft | cellRight | cellAbove
)

// findRing looks at the cells about one, in the plane of a face with that normal.
func findRing(t *terrain.Terrain, middle terrain.Vec, normal terrain.Dir) ring {
	u, v := faceAxes(normal)
	var r ring
	for i := range 9 {
		if t.Solid(middle.Add(u.Vec().Scale(i%3 - 1)).Add(v.Vec().Scale(i/3 - 1))) {
			r |= 1 << i
		}
	}
	return r
}

// crowding returns how much of the surroundings of a place on the middle cell
// is solid, within a reach of at most 1. It is ½ at the foot of a wall, and
// runs on smoothly from one face to the next.
func (r ring) crowding(u, v, reach float64) float64 {
	shares := func(c float64) [3]float64 {
		before, after := ramp(reach, -reach, c), ramp(1-reach, 1+reach, c)
		return [3]float64{before, 1 - before - after, after}
	}
	across, up := shares(u), shares(v)
	sum := 0.0
	for i := 0; r != 0; i, r = i+1, r>>1 {
		sum += float64(r&1) * across[i%3] * up[i/3]
	}
	return sum
}

// lightMap is the light at the points of a square grid over a face.
type lightMap struct {
	points [(sunGrid + 1) * (sunGrid + 1)]color
	cells  int
}

// fill lights a face with sun and shade, and darkens it towards walls.
func (m *lightMap) fill(normal terrain.Dir, sun sunMask, walls ring, cells int) {
	m.cells = cells
	for y := range cells + 1 {
		for x := range cells + 1 {
			light := shadeLight[normal].Mix(sunLight[normal], sun.around(x*sunGrid/cells, y*sunGrid/cells))
			dark := walls.crowding(float64(x)/float64(cells), float64(y)/float64(cells), 0.75)
			m.points[y*(cells+1)+x] = light.Lit(color{R: 1 - 0.74*dark, G: 1 - 0.72*dark, B: 1 - 0.6*dark})
		}
	}
}

func (m *lightMap) at(u, v float64) color {
	u, v = u*float64(m.cells), v*float64(m.cells)
	x, y := min(int(u), m.cells-1), min(int(v), m.cells-1)
	lower, upper := m.points[y*(m.cells+1)+x:], m.points[(y+1)*(m.cells+1)+x:]
	return lower[0].Mix(lower[1], u-float64(x)).Mix(upper[0].Mix(upper[1], u-float64(x)), v-float64(y))
}
