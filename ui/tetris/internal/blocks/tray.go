package blocks

import (
	"image"

	"gridcade/games/tetris"
)

// Tray paints pieces that wait beside the well, on a panel. The panel is part of
// the picture because every layer costs time where OpenGL has no GPU.
type Tray struct {
	// Across puts the pieces side by side, and not one under another.
	Across  bool
	sprites sprites
}

// Paint fills dst with the panel, and area with the pieces. Spent pieces are grey.
func (t *Tray) Paint(dst *image.RGBA, area image.Rectangle, kinds []tetris.Kind, spent bool, style Style) {
	fill(dst, dst.Rect, style.Panel)
	size := image.Pt(area.Dx(), area.Dy()/len(kinds))
	step, cell := image.Pt(0, size.Y), size.X*2/11
	if t.Across {
		size = image.Pt(area.Dx()/len(kinds), area.Dy())
		step, cell = image.Pt(size.X, 0), size.X*2/9
	}
	slot := image.Rectangle{area.Min, area.Min.Add(size)}
	t.sprites.use(min(cell, size.Y*3/8), style.Panel, style.Marks)
	for i, kind := range kinds {
		block := tile{kind: kind}
		if spent {
			block.finish = grey
		}
		if kind != tetris.None {
			t.paintPiece(dst, slot.Add(step.Mul(i)), block)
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
