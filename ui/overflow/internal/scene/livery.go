package scene

import (
	imagecolor "image/color"
	"math"
	"sync"

	"gridcade/ui/render3d"
)

// Livery is how one snake looks. Each skin is made when it is first worn.
type Livery struct {
	skins [6]func() *skin // from its own colours to the shield's reddest
	pale  func() *skin    // for when it is out
	ghost func() *skin    // shows through terrain

	// Only a seat's snake has these.
	mark         render3d.Shape // lies on the back, looking along x
	arrow, badge render3d.Shape // point to it from the edge of a picture
}

var soloLivery = newLivery(render3d.Hex(0x9440f5), render3d.Hex(0xffd23c), render3d.Hex(0xf6e2ff))

func newLivery(back, stripe, belly color) *Livery {
	tinted := func(toBack, toStripe, toBelly color, share float64) func() *skin {
		return sync.OnceValue(func() *skin {
			return newSkin(glossy(back.Mix(toBack, share)), glossy(stripe.Mix(toStripe, share)), glossy(belly.Mix(toBelly, share)))
		})
	}
	grey := render3d.Hex(0xd8d8e0)
	l := &Livery{pale: tinted(grey, grey, grey, 0.55), ghost: sync.OnceValue(func() *skin { return newGhostSkin(back) })}
	for i := range l.skins {
		l.skins[i] = tinted(render3d.Hex(0xff1f2d), render3d.Hex(0xffb49c), render3d.Hex(0xff9c8a), float64(i)/float64(len(l.skins)-1))
	}
	return l
}

// NewLivery dresses a seat's snake. Its mark is negative inside the shape, which is
// about a third of a block wide and has y pointing down.
func NewLivery(own imagecolor.RGBA, mark func(x, y float64) float64) *Livery {
	back := render3d.Hex(uint32(own.R)<<16 | uint32(own.G)<<8 | uint32(own.B))
	// The white stripes tell a green snake from grass, and a blue one from water.
	l := newLivery(back, back.Mix(white, 0.85), back.Mix(white, 0.7))
	outline, ink := traceOutline(mark), matt(headInk)
	l.mark = plate(outline, ink, func(p vec) vec { // bent to lie on the snake's back
		return vec{X: 1.15 * p.Y, Y: -1.15 * p.X, Z: math.Sqrt(bodyRadius*bodyRadius-1.32*p.X*p.X) + 0.025}
	})
	l.arrow = append(
		plate(arrowOutline, matt(white), func(p vec) vec { return p.Scale(1.18).Along(zenith, -0.1) }),
		plate(arrowOutline, matt(back), func(p vec) vec { return p })...)
	l.badge = plate(outline, ink, func(p vec) vec { return p.Scale(3.4).Along(zenith, 0.1) })
	return l
}

// traceOutline returns points round a shape that has no dents, anticlockwise with y up.
func traceOutline(shape func(x, y float64) float64) (outline []vec) {
	const points = 24
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / points)
		radius := 0.0
		for step := bodyRadius / 2.5; step > 1e-3; step /= 2 {
			if shape((radius+step)*cos, -(radius+step)*sin) < 0 {
				radius += step
			}
		}
		outline = append(outline, vec{X: radius * cos, Y: radius * sin})
	}
	return outline
}

// plate fills an outline that runs anticlockwise about the origin, and moves each point to a place.
func plate(outline []vec, paint *render3d.Paint, place func(vec) vec) (shape render3d.Shape) {
	corner := func(p vec) render3d.Vertex { return render3d.Vertex{At: place(p), Normal: zenith} }
	for i, p := range outline {
		shape = append(shape, render3d.Triangle{A: corner(vec{}), B: corner(p), C: corner(outline[(i+1)%len(outline)]), Paint: paint})
	}
	return shape
}
