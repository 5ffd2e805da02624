package overflow

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/look"
	"gridcade/ui/overflow/internal/scene"
	"gridcade/ui/widgets"
)

// headRing circles a head that is hard to find. For one that is outside the
// picture, it stays at the edge.
type headRing struct {
	layer, ring *fyne.Container
}

const ringRadius = 3 * look.Unit

func newHeadRing() *headRing {
	// White on a dark rim shows against snow and night alike.
	ring := container.NewStack(
		&canvas.Circle{StrokeColor: color.NRGBA{A: 0x90}, StrokeWidth: 6},
		widgets.Pad(0.2, 0.2, &canvas.Circle{StrokeColor: color.White, StrokeWidth: 3}))
	ring.Resize(fyne.NewSquareSize(2 * ringRadius))
	ring.Hide()
	return &headRing{layer: container.NewWithoutLayout(ring), ring: ring}
}

func (r *headRing) follow(camera *scene.View) {
	size := r.layer.Size()
	x, y, lost := camera.LostHead(image.Pt(int(size.Width), int(size.Height)))
	widgets.SetVisible(r.ring, lost)
	// Whole units, so that it comes to rest with the picture.
	within := func(at float64, length float32) float32 {
		return float32(int(min(max(at, 0), float64(length)))) - ringRadius
	}
	if at := fyne.NewPos(within(x, size.Width), max(0, within(y, size.Height-ringRadius))); lost && at != r.ring.Position() {
		r.ring.Move(at)
	}
}
