package render3d

import "math"

// Sky is a backdrop all round, too far away to move with the eye.
type Sky struct {
	// panorama is an equal-area map with straight down (-z) in the middle and
	// straight up all round its rim.
	panorama level
}

// NewSky paints a sky, on a map so many cells across, from its colour in each
// direction. It should be smooth, and plain around straight up.
func NewSky(cells int, paint func(dir Vec) Color) *Sky {
	s := &Sky{newLevel(cells)}
	s.panorama.paint(func(u, v float64) Color {
		x, y := 2*u-1, 2*v-1
		spread := min(x*x+y*y, 1)
		out := 2 * math.Sqrt(1-spread)
		return paint(Vec{x * out, y * out, 2*spread - 1})
	})
	return s
}

func (s *Sky) at(dir Vec) pixel {
	const half = texCoordScale / 2
	scale, side := half/math.Sqrt(2.000001-2*dir.Z), uint32(s.panorama.side)
	place := func(c float64) uint32 { return uint32(min(max(int(half+c*scale), 0), texCoordScale-1)) * (side - 1) }
	u, v := place(dir.X), place(dir.Y)
	upper, lower := texelsAround(&s.panorama.texels[0], side, u, v)
	return bilinear(upper, lower, u, v)
}

// skyCell is the distance in pixels between the places where the sky is looked
// up. The pixels between them are blended.
const skyCell = 16

// skyGrid is the sky at the corners of the cells that cover a picture.
type skyGrid struct {
	corners       []pixel
	columns, rows int
}

func (g *skyGrid) resize(width, height int) {
	g.columns, g.rows = (width-1)/skyCell+2, (height-1)/skyCell+2
	g.corners = resized(g.corners, g.columns*g.rows)
}

func (g *skyGrid) row(i int) []pixel { return g.corners[i*g.columns:][:g.columns] }

func (g *skyGrid) lookUpRow(i int, sky *Sky, l *lens) {
	corners := g.row(i)
	for column := range corners {
		corners[column] = sky.at(l.ray(column*skyCell, i*skyCell))
	}
}
