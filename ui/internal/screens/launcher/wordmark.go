package launcher

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/fogleman/gg"

	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// newWordmark sets the arcade's name beside a tile in each game's accent.
func newWordmark(name string) fyne.CanvasObject {
	tiles := widgets.NewPicture(func(frame *image.RGBA) {
		clear(frame.Pix)
		dc := gg.NewContextForRGBA(frame)
		step := float64(frame.Rect.Dx()) / 2
		for i, accent := range []look.Accent{look.Violet, look.Green, look.Cyan, look.Amber} {
			dc.DrawRoundedRectangle(float64(i%2)*step, float64(i/2)*step, step*7/8, step*7/8, step/4)
			dc.SetColor(accent.Color())
			dc.Fill()
		}
	})
	tiles.SetMinSize(fyne.NewSquareSize(4 * look.Unit))
	return widgets.Row(1.5, container.NewCenter(tiles), widgets.NewHeading(name, look.Heading))
}
