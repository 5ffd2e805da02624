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
	s := &Sky{level{make([]pixel, (cells+1)*(cells+1)), cells + 1}}
	s.panorama.paint(func(u, v float64) Color {
		x, y := 2*u-1, 2*v-1
		spread := min(x*x+y*y, 1)
		out := 2 * math.Sqrt(1-spread)
		return paint(Vec{x * out, y * out, 2*spread - 1})
	})
	return s
}

func (s *Sky) at(dir Vec) pixel {
	half := float64(s.panorama.side-1) / 2 * texCoordScale
	scale := half / math.Sqrt(2.000001-2*dir.Z)
	var sample [1]pixel
	s.panorama.sampleLine(sample[:], newTexCoord(s.panorama.clamp(half+dir.X*scale), s.panorama.clamp(half+dir.Y*scale)), 0)
	return sample[0]
}

// skyCell is the distance in pixels between the places where the sky is looked
// up. The pixels between them are blended.
const skyCell = 16

// skyCellRow is the sky at the corners of one row of cells.
type skyCellRow struct {
	upper, lower []pixel
	top          int
	row          []pixel // space for shading whole cells
}

// moveToRow looks up the corners of the cells that hold row y of the picture.
func (s *skyCellRow) moveToRow(y int, sky *Sky, l *lens) {
	sample := func(corners []pixel, y int) {
		for i := range corners {
			corners[i] = sky.at(l.ray(i*skyCell, y))
		}
	}
	switch top := y - y%skyCell; top {
	case s.top:
		return
	case s.top + skyCell:
		s.upper, s.lower, s.top = s.lower, s.upper, top
	default:
		s.top = top
		sample(s.upper, top)
	}
	sample(s.lower, s.top+skyCell)
}

func (s *skyCellRow) reset(width int) {
	corners := width/skyCell + 2
	s.upper, s.lower, s.top = resized(s.upper, corners), resized(s.lower, corners), math.MinInt
	s.row = resized(s.row, corners*skyCell)
}

// shade fills dst with the sky from the pixel at x, y rightwards.
func (s *skyCellRow) shade(dst []pixel, x, y int) {
	down := widePixel(y-s.top) * (256 / skyCell)
	corner := func(i int) widePixel { return s.upper[i].mix(s.lower[i], down).widen() }
	first, last := x/skyCell, (x+len(dst)-1)/skyCell
	left := corner(first)
	for cell := first; cell <= last; cell++ {
		right := corner(cell + 1)
		// The sky changes so slowly that two pixels can share a colour.
		step := (right - left) * (2 * 256 / skyCell)
		colour, pixels := left*256, (*[skyCell]pixel)(s.row[cell*skyCell:])
		for i := 0; i < skyCell; i += 2 {
			pixels[i], pixels[i+1] = colour.narrow(), colour.narrow()
			colour += step
		}
		left = right
	}
	copy(dst, s.row[x:])
}
