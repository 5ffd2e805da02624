package scene

import (
	"math"

	"gridcade/ui/render3d"
)

const (
	bodyRadius        = 0.33
	sectionsPerStripe = 3
	sectionGap        = 1.0 / sectionsPerStripe
	maxSides          = 12
	tailLength        = 3.5
	tailOverhang      = 0.45 // past the middle of the last face
)

// body is the tube behind a snake's head, built anew for each picture.
type body struct {
	shape, ghost render3d.Shape // the ghost is what terrain hides of a seat's snake
	spine        []spinePoint   // one for each section
}

// crossSection is a cut across the body, from the top round to the top again.
type crossSection [maxSides + 1]render3d.Vertex

func (b *body) build(s *stage, of *snake, worn *skin) {
	length := b.traceSpine(&of.track)
	largest := 0.0
	for i := 0; i < len(b.spine); i += sectionsPerStripe {
		largest = max(largest, s.ruler.Pixels(b.spine[i].at, 1)*bodyRadius)
	}
	sides, seated := sidesFor(largest), of.livery.mark != nil
	b.shape, b.ghost = b.shape[:0], b.ghost[:0]
	var sections [2]crossSection
	for i, point := range b.spine {
		front, back := &sections[(i+1)%2], &sections[i%2]
		radius := of.girth * radiusNearTail((length-float64(i)*sectionGap)/min(length, tailLength))
		if b.cut(back, i, radius, sides); i == 0 || s.ruler.Pixels(point.at, 1) == 0 {
			continue
		}
		hidden := seated && !inSight(s.terrain, point.at, s.Camera.Eye)
		if hidden {
			ghost := of.livery.ghost()
			b.ghost = join(b.ghost, front, back, sides, ghost.belly, ghost.back, s.Camera.Eye)
		} else if seated && i%sectionsPerStripe == 2 && radius > bodyRadius/2 {
			s.Objects = append(s.Objects, b.markAt(i, of.livery.mark, radius))
		}
		b.shape = join(b.shape, front, back, sides, worn.belly, worn.band(i), s.Camera.Eye)
	}
}

// markAt lays a mark on the section in front of the given one, between two stripes.
func (b *body) markAt(i int, mark render3d.Shape, radius float64) render3d.Object {
	axes := axesBetween(b.spine[i-2], b.spine[i])
	at := b.spine[i-1].at.Along(axes.Z, 0.7*(radius-bodyRadius)).Along(axes.X, 0.1*radius)
	return render3d.Object{Shape: mark, At: at, Axes: axes, Scale: radius / bodyRadius}
}

// traceSpine spaces the sections evenly, though the track is long round an outer
// edge and short in a corner, and returns the body's length.
func (b *body) traceSpine(t *track) (length float64) {
	const stride = 0.25 // in faces
	last, end := t.at(t.head), t.tail+tailOverhang
	b.spine = append(b.spine[:0], last)
	for place := t.head; place < end; place += stride {
		next := t.at(min(place+stride, end))
		step := next.at.Sub(last.at).Len()
		for due := float64(len(b.spine)) * sectionGap; due < length+step; due += sectionGap {
			b.spine = append(b.spine, last.mix(next, (due-length)/step))
		}
		last, length = next, length+step
	}
	b.spine = append(b.spine, last)
	return length
}

// sidesFor returns how many sides look round on a radius of so many pixels.
func sidesFor(pixels float64) int {
	switch {
	case pixels > 13:
		return maxSides
	case pixels > 6.5:
		return 6
	default:
		return 4
	}
}

// radiusNearTail returns the body's radius so many tail's lengths from its tip.
func radiusNearTail(toTip float64) float64 {
	if toTip >= 1 {
		return bodyRadius
	}
	toTip = max(toTip, 0)
	return bodyRadius * math.Sqrt(toTip*(2-toTip)) * (0.55 + 0.45*toTip)
}

// sectionCorners holds the sine and cosine of each corner of the roundest section.
var sectionCorners = func() (c [maxSides]struct{ sin, cos float64 }) {
	for i := range c {
		c[i].sin, c[i].cos = math.Sincos(2 * math.Pi * float64(i) / maxSides)
	}
	return c
}()

// cut makes one section. Its top leans forwards, which turns stripes into chevrons.
func (b *body) cut(h *crossSection, i int, radius float64, sides int) {
	axes := axesBetween(b.spine[max(i-1, 0)], b.spine[min(i+1, len(b.spine)-1)])
	centre := b.spine[i].at.Along(axes.Z, 0.7*(radius-bodyRadius))
	skip := maxSides / sides
	for side := range sides {
		c := sectionCorners[side*skip]
		normal := axes.Z.Scale(c.cos).Along(axes.Y, -c.sin)
		lean := 0.5 * radius * (0.5 - math.Abs(c.sin))
		h[side] = render3d.Vertex{At: centre.Along(normal, radius).Along(axes.X, lean), Normal: normal}
	}
	h[sides] = h[0]
}

// join covers the gap between two sections, but for the sides that are well turned away.
func join(shape render3d.Shape, front, back *crossSection, sides int, belly, top *render3d.Paint, eye vec) render3d.Shape {
	towardsEye := eye.Sub(back[0].At).Unit()
	for side := range sides {
		if front[side].Normal.Add(back[side+1].Normal).Dot(towardsEye) < -1 {
			continue
		}
		paint := top
		if 3*side >= sides && 3*(side+1) <= 2*sides {
			paint = belly
		}
		shape = shape.Quad(back[side], back[side+1], front[side+1], front[side], paint)
	}
	return shape
}
