package art

import "github.com/fogleman/gg"

// drawBananas draws a bunch of three, fanned out from one stalk.
func drawBananas(p pen) {
	p.DrawEllipse(0.02, 0.4, 0.36, 0.08)
	p.fill("#00000030")

	p.Scale(0.86, 0.86)
	p.Translate(0.29, -0.36)
	for _, degrees := range []float64{26, 1, -24} {
		p.Push()
		p.Rotate(gg.Radians(degrees))
		drawBanana(p)
		p.Pop()
	}
	p.DrawLine(-0.005, 0.04, -0.04, -0.1)
	p.stroke("#6B4A16", 0.13)
	p.DrawLine(-0.005, 0.05, -0.025, -0.04)
	p.stroke("#9DB53A", 0.08)
}

// drawBanana hangs one from the origin, curving down and to the left.
func drawBanana(p pen) {
	const tipX, tipY = -0.6, 0.56
	outerEdge := func() {
		p.MoveTo(0.02, 0)
		p.CubicTo(0.26, 0.4, -0.14, 0.86, tipX, tipY+0.04)
	}
	peel := func() {
		outerEdge()
		p.LineTo(tipX, tipY-0.03)
		p.CubicTo(-0.25, 0.54, -0.04, 0.36, -0.04, 0)
		p.ClosePath()
	}
	peel()
	p.stroke("#7A4E0B", 0.055)
	peel()
	p.fill("#FFE14D")
	outerEdge()
	p.CubicTo(-0.16, 0.7, 0.12, 0.38, 0.02, 0)
	p.fill("#F5B91E")
	p.DrawCircle(tipX, tipY+0.005, 0.042)
	p.fill("#5A3A12")
}

// drawSpark draws one of the drops that fly from a meal, heading right.
func drawSpark(p pen) {
	p.DrawEllipse(0, 0, 0.17, 0.095)
	p.fill("#E09A0C")
	p.DrawEllipse(0, 0, 0.14, 0.065)
	p.fill("#FFE14D")
}
