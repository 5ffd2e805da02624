package render3d

import "math"

// Correcting for perspective costs a division, so it is done only at the two ends of
// a run of pixels. Runs are shorter where the depth changes quickly.
const (
	longRun, shortRun = 24, 8
	steepDepth        = 0.1 / longRun // a relative change in nearness, from pixel to pixel
)

// reciprocals holds 1/n, to spare two divisions in each run. 1/0 is not needed.
var reciprocals = func() (all [longRun]float64) {
	for n := 1; n < longRun; n++ {
		all[n] = 1 / float64(n)
	}
	return all
}()

// shade fills dst with p's colours from the pixel at x, y rightwards.
func (p *polygon) shade(dst []pixel, x, y int) {
	for len(dst) > 0 {
		nearness, u, v := p.nearness.at(x, y), p.u.at(x, y), p.v.at(x, y)
		last := min(len(dst), longRun) - 1
		if math.Abs(p.nearness.X) > steepDepth*nearness {
			last = min(last, shortRun-1)
		}
		z0, z1 := 1/nearness, 1/(nearness+p.nearness.X*float64(last))
		u0, u1 := p.texture.clamp(u*z0), p.texture.clamp((u+p.u.X*float64(last))*z1)
		v0, v1 := p.texture.clamp(v*z0), p.texture.clamp((v+p.v.X*float64(last))*z1)
		// Steps are rounded towards zero, so the run stays between its ends.
		step := newTexCoord(int64(float64(u1-u0)*reciprocals[last]), int64(float64(v1-v0)*reciprocals[last]))
		p.texture.sampleLine(dst[:last+1], newTexCoord(u0, v0), step)
		dst, x = dst[last+1:], x+last+1
	}
}
