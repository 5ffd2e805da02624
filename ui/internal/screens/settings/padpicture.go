package settings

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"github.com/fogleman/gg"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// The picture's size, in which the places below are given.
const padWidth, padHeight = 25 * look.Unit, 12 * look.Unit

// padButtons has each button's centre and size.
var padButtons = []struct {
	button                      gamepad.Button
	x, y, width, height, corner float64
}{
	{gamepad.LeftTrigger, 42, 4, 26, 7, 3},
	{gamepad.RightTrigger, 158, 4, 26, 7, 3},
	{gamepad.LeftShoulder, 42, 13, 40, 7, 3},
	{gamepad.RightShoulder, 158, 13, 40, 7, 3},
	{gamepad.Select, 87, 35, 16, 8, 4},
	{gamepad.Start, 113, 35, 16, 8, 4},
	{gamepad.Up, 36, 39, 12, 13, 2},
	{gamepad.Down, 36, 65, 12, 13, 2},
	{gamepad.Left, 23, 52, 13, 12, 2},
	{gamepad.Right, 49, 52, 13, 12, 2},
	{gamepad.North, 164, 38, 14, 14, 7},
	{gamepad.South, 164, 66, 14, 14, 7},
	{gamepad.West, 150, 52, 14, 14, 7},
	{gamepad.East, 178, 52, 14, 14, 7},
}

var padSticks = []struct {
	click      gamepad.Button
	directions [4]gamepad.Button // in the order of stickSteps
	x, y       float64
}{
	{gamepad.LeftThumb, [4]gamepad.Button{gamepad.StickUp, gamepad.StickDown, gamepad.StickLeft, gamepad.StickRight}, 78, 64},
	{gamepad.RightThumb, [4]gamepad.Button{gamepad.LookUp, gamepad.LookDown, gamepad.LookLeft, gamepad.LookRight}, 122, 64},
}

var stickSteps = [4]gg.Point{{Y: -1}, {Y: 1}, {X: -1}, {X: 1}}

// padPicture draws a gamepad of no particular make, with some buttons lit.
type padPicture struct {
	content fyne.CanvasObject
	raster  *canvas.Raster
	lit     []gamepad.Button
}

func newPadPicture() *padPicture {
	p := &padPicture{}
	p.raster = widgets.NewPicture(p.paint)
	p.raster.SetMinSize(fyne.NewSize(padWidth, padHeight))
	p.content = container.NewCenter(p.raster)
	return p
}

// light costs nothing when the buttons are the same.
func (p *padPicture) light(buttons ...gamepad.Button) {
	if !slices.Equal(buttons, p.lit) {
		p.lit = buttons
		p.raster.Refresh()
	}
}

func (p *padPicture) paint(frame *image.RGBA) {
	clear(frame.Pix)
	dc, scale := gg.NewContextForRGBA(frame), float64(frame.Rect.Dx())/padWidth
	dc.Scale(scale, scale)
	fill := func(lit bool) {
		dc.SetColor(look.Mix(look.Color(look.Line), look.Color(look.Quiet), 0.3))
		if lit {
			dc.SetColor(look.Color(look.Accented))
		}
		dc.Fill()
	}

	dc.DrawRoundedRectangle(4, 19, padWidth-8, 66, 28) // the body
	dc.DrawRoundedRectangle(4, 40, 50, 56, 24)         // and its grips
	dc.DrawRoundedRectangle(padWidth-54, 40, 50, 56, 24)
	dc.SetColor(look.Color(look.Raised))
	dc.Fill()

	for _, b := range padButtons {
		dc.DrawRoundedRectangle(b.x-b.width/2, b.y-b.height/2, b.width, b.height, b.corner)
		fill(slices.Contains(p.lit, b.button))
	}
	const well, knob, travel = 16, 10, 8
	for _, stick := range padSticks {
		dc.DrawCircle(stick.x, stick.y, well)
		dc.SetColor(look.Color(look.Ground))
		dc.Fill()
		var step gg.Point
		for i, direction := range stick.directions {
			if slices.Contains(p.lit, direction) {
				step = stickSteps[i]
			}
		}
		dc.DrawCircle(stick.x+step.X*travel, stick.y+step.Y*travel, knob)
		fill(step != gg.Point{} || slices.Contains(p.lit, stick.click))
	}
}
