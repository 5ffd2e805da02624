package blocks

import (
	"image"

	"github.com/fogleman/gg"

	"gridcade/games/tetris"
)

// Tray paints pieces that wait beside the well, on a panel. The panel is part of
// the picture because every layer costs time where OpenGL has no GPU.
type Tray struct {
	sprites sprites
	panel   *image.RGBA
	style   Style
}

// TrayShape is a tray's measurements, in pixels.
type TrayShape struct {
	Heading int // left clear at the top
	Radius  int
}

// Paint fills dst with the panel and the pieces, one under another. Spent pieces
// are grey.
func (t *Tray) Paint(dst *image.RGBA, kinds []tetris.Kind, spent bool, shape TrayShape, style Style) {
	if t.panel == nil || t.panel.Rect != dst.Rect || t.style != style {
		t.panel, t.style = image.NewRGBA(dst.Rect), style
		pen := gg.NewContextForRGBA(t.panel)
		pen.DrawRoundedRectangle(0, 0, float64(dst.Rect.Dx()), float64(dst.Rect.Dy()), float64(shape.Radius))
		pen.SetColor(style.Panel)
		pen.Fill()
	}
	copy(dst.Pix, t.panel.Pix)

	height := (dst.Rect.Dy() - shape.Heading - shape.Radius/2) / len(kinds)
	slot := image.Rect(0, shape.Heading, dst.Rect.Dx(), shape.Heading+height)
	t.sprites.use(min(slot.Dx()*2/11, height*3/8), style.Panel, style.Marks)
	for i, kind := range kinds {
		block := tile{kind: kind}
		if spent {
			block.finish = grey
		}
		if kind != tetris.None {
			t.paintPiece(dst, slot.Add(image.Pt(0, i*height)), block)
		}
	}
}

func (t *Tray) paintPiece(dst *image.RGBA, slot image.Rectangle, block tile) {
	size := t.sprites.size
	var cells [4]image.Rectangle
	var extent image.Rectangle
	for i, cell := range block.kind.Shape() {
		cells[i] = image.Rect(0, 0, size, size).Add(image.Pt(cell.X, cell.Y).Mul(size))
		extent = extent.Union(cells[i])
	}
	origin := centered(slot, extent.Size()).Min.Sub(extent.Min)
	for _, cell := range cells {
		t.sprites.paint(dst, origin.Add(cell.Min), block)
	}
}
