package art

import "math"

// Face is the snake's expression.
type Face uint8

// The faces.
const (
	Calm Face = iota
	Hungry
	Dazed
	Happy
	faceCount
)

const inkHex = "#0C2B1C"

// draw draws the head, facing right.
func (f Face) draw(p pen, c *colors) {
	if f == Hungry || f == Happy {
		drawTongue(p)
	}
	skull(p)
	p.stroke("#00000022", 0.2)
	skull(p)
	p.outlineIn(c.outline, 2*(rimWidth+outlineWidth))
	p.outlineIn(rim(c.main), 2*rimWidth)
	p.SetColor(c.main)
	p.Fill()
	p.DrawEllipse(0.03, 0, 0.38, 0.24)
	p.fill("#FFFFFF24")

	for _, side := range []float64{-1, 1} {
		p.DrawEllipse(0.34, side*0.09, 0.035, 0.025)
		p.SetColor(rim(c.main))
		p.Fill()
		f.drawEye(p, c, -0.02, side*0.24)
	}
}

func skull(p pen) {
	p.MoveTo(0.46, 0)
	p.CubicTo(0.46, 0.27, 0.2, 0.43, -0.1, 0.43)
	p.CubicTo(-0.36, 0.43, -0.52, 0.24, -0.52, 0)
	p.CubicTo(-0.52, -0.24, -0.36, -0.43, -0.1, -0.43)
	p.CubicTo(0.2, -0.43, 0.46, -0.27, 0.46, 0)
	p.ClosePath()
}

func drawTongue(p pen) {
	for _, side := range []float64{-1, 1} {
		p.MoveTo(0.4, 0)
		p.LineTo(0.72, 0)
		p.LineTo(0.85, side*0.1)
	}
	p.stroke("#F4506A", 0.075)
}

func (f Face) drawEye(p pen, c *colors, x, y float64) {
	p.DrawCircle(x, y, 0.215)
	p.SetColor(rim(c.main))
	p.Fill()
	p.DrawCircle(x, y, 0.18)
	p.fill("#FFFFFF")
	switch f {
	case Dazed:
		const arm = 0.085
		p.DrawLine(x-arm, y-arm, x+arm, y+arm)
		p.DrawLine(x-arm, y+arm, x+arm, y-arm)
		p.stroke(inkHex, 0.065)
	case Happy:
		p.DrawArc(x+0.04, y, 0.1, math.Pi/2, 3*math.Pi/2)
		p.stroke(inkHex, 0.065)
	default:
		p.DrawCircle(x+0.055, y, 0.11)
		p.fill(inkHex)
		p.DrawCircle(x+0.02, y-0.04, 0.036)
		p.fill("#FFFFFF")
	}
}
