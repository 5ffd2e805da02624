package tiles

import (
	"image"

	"gridcade/ui/look"
)

// Painter paints a grid of tiles. It remembers what it has painted, and so
// repaints only the tiles that have changed. The zero Painter is ready for use.
type Painter struct {
	art     *art
	frame   *image.RGBA
	columns int
	painted []Tile
}

// Paint draws tiles row by row, as large as they fit in the middle of the
// frame, which must have kept its pixels if it is the same as the last time.
func (p *Painter) Paint(frame *image.RGBA, columns int, tiles []Tile) {
	size, rows := frame.Rect.Size(), len(tiles)/columns
	side := min(size.X/columns, size.Y/rows)
	if side == 0 {
		return
	}
	if p.art == nil || p.art.side != side || p.art.dark != look.IsDark() {
		p.art, p.frame = newArt(side), nil
	}
	afresh := frame != p.frame || columns != p.columns || len(tiles) != len(p.painted)
	if afresh {
		clear(frame.Pix)
	}
	origin := size.Sub(image.Pt(columns, rows).Mul(side)).Div(2)
	for i, tile := range tiles {
		if afresh || tile != p.painted[i] {
			at := origin.Add(image.Pt(i%columns, i/columns).Mul(side))
			p.art.draw(&image.RGBA{Pix: frame.Pix[frame.PixOffset(at.X, at.Y):], Stride: frame.Stride}, tile)
		}
	}
	p.frame, p.columns, p.painted = frame, columns, append(p.painted[:0], tiles...)
}
