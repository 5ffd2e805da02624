package art

import (
	"image"
	"image/color"
	"math"

	"gridcade/ui/look"
)

// The measures of the body's ends, in cells.
const (
	neck        = 0.3 // from the middle of the head to that of the body's round front
	taperLength = 1.9
	tipRadius   = 0.09
	tipReach    = 0.3 // of a pointed tail, past the middle of its cell
)

// body wraps the skin along a path, so that its colours travel with the snake
// and it bends and tapers smoothly at any point of a glide.
type body struct {
	cell  int
	tiles map[bend]tile
}

func newBody(cell int) *body {
	return &body{cell: cell, tiles: map[bend]tile{}}
}

// outline is the body's shape, in pixels back from the middle of the head.
type outline struct {
	start, end float32 // the centres of its round ends
	taper      float32 // over this length before the end
	thinning   float32 // it loses this much radius
}

func (b *body) outline(snake *Snake) outline {
	length := float64(len(snake.Path)-2) - snake.Ungrown
	pointed := min(max(length-2, 0), 1) // the tail grows in with the third cell
	pixels := func(cells float64) float32 { return float32(cells * float64(b.cell)) }
	end := length - 1 + pointed*tipReach
	return outline{
		start:    pixels(min(neck, end)),
		end:      pixels(end),
		taper:    pixels(taperLength),
		thinning: pixels(pointed * (radius - tipRadius)),
	}
}

// depth returns a point's distance from the spine, made larger where the body
// rounds off or tapers, so that the skin's edge comes sooner there.
func (o *outline) depth(along, across float32) float32 {
	if past := max(o.start-along, along-o.end); past > 0 {
		across = float32(math.Sqrt(float64(across*across + past*past)))
	}
	if into := min(1, 1-(o.end-along)/o.taper); into > 0 {
		across += o.thinning * into * into
	}
	return across
}

func (b *body) paint(frame *image.RGBA, snake *Snake, worn skin) {
	shape := b.outline(snake)
	if shape.end <= 0 {
		return // a snake of one cell is all head
	}
	for i := len(snake.Path) - 2; i >= 0; i-- {
		front := (float64(i) - 1.5 + snake.Glide) * float64(b.cell)
		if snake.Path[i].Mul(b.cell).In(frame.Rect) { // a snake that hits the wall is on its way off the board
			b.paintCell(frame, snake.Path[i], b.tile(bendAt(snake.Path, i)), float32(front), &shape, worn, snake.Faded)
		}
	}
}

func (b *body) tile(shape bend) tile {
	if b.tiles[shape] == nil {
		b.tiles[shape] = newTile(b.cell, shape)
	}
	return b.tiles[shape]
}

// paintCell paints a cell whose front side is that far behind the head.
func (b *body) paintCell(frame *image.RGBA, cell image.Point, t tile, front float32, shape *outline, worn skin, faded float64) {
	corner := cell.Mul(b.cell)
	// Away from both ends the body has its full width, and the outline can be skipped.
	fullWidth := front > shape.start && front+float32(b.cell) < shape.end-shape.taper
	periodStart := max(0, int(front)) / len(worn) * len(worn)
	for y := range b.cell {
		pixels := frame.Pix[frame.PixOffset(corner.X, corner.Y+y):]
		for x, texel := range t[y*b.cell:][:b.cell] {
			along, depth := front+texel.along, texel.across
			if !fullWidth {
				depth = shape.depth(along, depth)
			}
			row := max(0, int(along)) - periodStart
			if row >= len(worn) {
				row -= len(worn)
			}
			if sample := int(depth * samplesPerPixel); sample < len(worn[row]) {
				c := worn[row][sample]
				if faded > 0 {
					c = look.Mix(c, color.RGBA{}, faded)
				}
				blend((*[4]uint8)(pixels[4*x:]), c)
			}
		}
	}
}

func blend(pixel *[4]uint8, c color.RGBA) {
	if c.A == 0xFF {
		*pixel = [4]uint8{c.R, c.G, c.B, c.A}
		return
	}
	rest := 0xFF - uint16(c.A)
	under := func(i int) uint8 { return uint8(uint16(pixel[i]) * rest / 0xFF) }
	*pixel = [4]uint8{c.R + under(0), c.G + under(1), c.B + under(2), c.A + under(3)}
}
