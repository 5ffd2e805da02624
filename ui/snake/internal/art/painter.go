// Package art paints Snake's board.
package art

import (
	"image"
	"math"
)

// Painter paints scenes. It keeps its sprites until the size or the theme changes.
type Painter struct {
	madeFor   appearance
	cell      float64 // in pixels
	headScale float64
	field     *image.RGBA
	body      *body
	outfits   map[Livery]*outfit
	bananas   *image.RGBA
	spark     *image.RGBA
	crash     *image.RGBA
}

// appearance is all that the sprites depend on.
type appearance struct {
	pixels, cells   image.Point
	dark, openWalls bool
}

// Paint fills the frame with the scene. Cells are squares of whole pixels.
func (p *Painter) Paint(frame *image.RGBA, scene *Scene, dark bool) {
	p.prepare(appearance{frame.Rect.Size(), scene.Size, dark, scene.OpenWalls})
	copy(frame.Pix, p.field.Pix)
	for _, food := range scene.Food {
		p.stamp(frame, p.bananas, placing{at: centre(food.Cell), scale: food.Size})
	}
	for i := range scene.Snakes {
		p.paintSnake(frame, &scene.Snakes[i])
	}
	for _, pop := range scene.Pops {
		p.paintPop(frame, pop)
	}
	for _, crash := range scene.Crashes {
		p.stamp(frame, p.crash, placing{at: between(crash.From, crash.To, crash.Along), scale: crash.Size})
	}
}

func (p *Painter) prepare(wanted appearance) {
	if wanted == p.madeFor {
		return
	}
	cell := max(1, min(wanted.pixels.X/wanted.cells.X, wanted.pixels.Y/wanted.cells.Y))
	*p = Painter{
		madeFor:   wanted,
		cell:      float64(cell),
		headScale: headScale(wanted.cells),
		field:     newField(wanted, cell),
		body:      newBody(cell),
		bananas:   newSprite(cell, drawBananas),
		spark:     newSprite(cell, drawSpark),
		crash:     newSprite(cell, drawCrash),
		outfits:   map[Livery]*outfit{},
	}
}

func (p *Painter) paintPop(frame *image.RGBA, pop Sign) {
	const sparks = 7
	middle, distance := centre(pop.Cell), 1.15-0.8*pop.Size*pop.Size
	for i := range sparks {
		angle := 2 * math.Pi * float64(i) / sparks
		sin, cos := math.Sincos(angle)
		at := spot{middle.x + cos*distance, middle.y + sin*distance}
		p.stamp(frame, p.spark, placing{at: at, angle: angle, scale: math.Sqrt(pop.Size)})
	}
}

// spot is a place on the board, in cells.
type spot struct{ x, y float64 }

func centre(cell image.Point) spot { return spot{float64(cell.X) + 0.5, float64(cell.Y) + 0.5} }

func (s spot) moved(cells image.Point) spot {
	return spot{s.x + float64(cells.X), s.y + float64(cells.Y)}
}

func (s spot) towards(goal spot, share float64) spot {
	return spot{s.x + (goal.x-s.x)*share, s.y + (goal.y-s.y)*share}
}

// between returns the spot that is a share of the way from one cell to another.
func between(from, to image.Point, share float64) spot {
	return centre(from).towards(centre(to), share)
}

// bearing is a direction's angle, clockwise from the right.
func bearing(direction image.Point) float64 {
	return math.Atan2(float64(direction.Y), float64(direction.X))
}
