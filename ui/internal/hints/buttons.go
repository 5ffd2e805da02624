package hints

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/fogleman/gg"

	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Makers disagree on what is printed on a pad's buttons, but not on where they
// are. So a button is drawn as its cluster of four, with its own place lit.
type cluster struct {
	buttons [4]gamepad.Button // top, right, bottom, left
	shape   func(dc *gg.Context, x, y float64)
	prefix  say.Message // tells the right stick from the D-pad
}

var clusters = []cluster{
	{buttons: [4]gamepad.Button{gamepad.Up, gamepad.Right, gamepad.Down, gamepad.Left}, shape: dPadArm},
	{buttons: [4]gamepad.Button{gamepad.North, gamepad.East, gamepad.South, gamepad.West}, shape: faceButton},
	{buttons: [4]gamepad.Button{gamepad.LookUp, gamepad.LookRight, gamepad.LookDown, gamepad.LookLeft}, shape: stickArrow, prefix: "R stick (a gamepad's right stick)"},
}

// The shapes are drawn in a square from -1 to 1, towards x and y.
func dPadArm(dc *gg.Context, x, y float64) {
	dc.DrawRoundedRectangle(x*0.64-0.32, y*0.64-0.32, 0.64, 0.64, 0.1)
}
func faceButton(dc *gg.Context, x, y float64) { dc.DrawCircle(x*0.62, y*0.62, 0.36) }
func stickArrow(dc *gg.Context, x, y float64) {
	dc.LineTo(x*0.95, y*0.95)
	dc.LineTo(x*0.45+y*0.35, y*0.45+x*0.35)
	dc.LineTo(x*0.45-y*0.35, y*0.45-x*0.35)
}

var buttonLegends = map[gamepad.Button]string{
	gamepad.LeftShoulder: "L1", gamepad.RightShoulder: "R1", gamepad.LeftTrigger: "L2", gamepad.RightTrigger: "R2",
	gamepad.LeftThumb: "L3", gamepad.RightThumb: "R3",
}

// NewCap draws one key or button.
func NewCap(source input.Source) fyne.CanvasObject {
	if source.IsButton() {
		return widgets.Row(0.5, buttonCaps([]input.Source{source})...)
	}
	return widgets.NewKeyCap(source.Caps()[0])
}

// buttonCaps draws buttons. Those of one cluster share a picture.
func buttonCaps(sources []input.Source) (caps []fyne.CanvasObject) {
	for _, c := range clusters {
		var lit [4]bool
		for i, b := range c.buttons {
			lit[i] = slices.Contains(sources, input.Source{Button: b})
		}
		if lit == [4]bool{} {
			continue
		}
		if c.prefix != "" {
			caps = append(caps, widgets.NewKeyCap(say.Text(c.prefix)))
		}
		if c.prefix == "" || slices.Contains(lit[:], false) {
			caps = append(caps, c.picture(lit))
		}
	}
	for _, source := range sources {
		if legend, ok := buttonLegends[source.Button]; ok {
			caps = append(caps, widgets.NewKeyCap(legend))
		} else if source.Button == gamepad.Select || source.Button == gamepad.Start {
			caps = append(caps, widgets.NewKeyCap(source.String()))
		}
	}
	return caps
}

func (c cluster) picture(lit [4]bool) fyne.CanvasObject {
	picture := widgets.NewPicture(func(frame *image.RGBA) {
		clear(frame.Pix)
		dc, half := gg.NewContextForRGBA(frame), float64(frame.Rect.Dx())/2
		dc.Translate(half, half)
		dc.Scale(0.85*half, 0.85*half) // or those of a list run together
		for i, towards := range [4]gg.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
			dc.SetColor(look.Mix(look.Color(look.Line), look.Color(look.Quiet), 0.25))
			if lit[i] {
				dc.SetColor(look.Color(look.Ink))
			}
			c.shape(dc, towards.X, towards.Y)
			dc.Fill()
		}
	})
	picture.SetMinSize(fyne.NewSquareSize(3 * look.Unit))
	return container.NewCenter(picture)
}
