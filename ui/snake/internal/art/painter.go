// Package art paints Snake's board.
package art

import (
	"image"
	"math"
)

// Scene is one moment of a game. Cells count from the top left.
type Scene struct {
	Size image.Point // in cells
	// Path is the snake from its head back, then the last two cells that it left.
	Path []image.Point
	// Heading is the way that the head faces.
	Heading image.Point
	// Glide is how far the head has come from Path[1] to Path[0], from 0 to 1.
	Glide float64
	// Growing holds the tail still while the head glides.
	Growing bool
	Face    Face

	Food    image.Point
	HasFood bool
	// Pop is what is left of the last meal's flourish, from 1 down to 0, at Meal.
	Pop  float64
	Meal image.Point
}

// Painter paints scenes. It keeps its sprites until the size or the theme changes.
type Painter struct {
	madeFor appearance
	cell    float64 // in pixels
	field   *image.RGBA
	body    *body
	heads   [faceCount]*image.RGBA
	bananas *image.RGBA
	spark   *image.RGBA
}

// appearance is all that the sprites depend on.
type appearance struct {
	pixels, cells image.Point
	dark          bool
}

// Paint fills the frame with the scene. Cells are squares of whole pixels.
func (p *Painter) Paint(frame *image.RGBA, scene *Scene, dark bool) {
	p.prepare(appearance{frame.Rect.Size(), scene.Size, dark})
	copy(frame.Pix, p.field.Pix)
	if scene.HasFood {
		p.stamp(frame, p.bananas, centre(scene.Food), 0, 1-scene.Pop*scene.Pop)
	}
	if scene.Growing && scene.Glide < 1 {
		p.stamp(frame, p.bananas, centre(scene.Path[0]), 0, 1-scene.Glide*scene.Glide)
	}
	p.body.paint(frame, scene)
	p.paintHead(frame, scene)
	p.paintPop(frame, scene)
}

func (p *Painter) prepare(wanted appearance) {
	if wanted == p.madeFor {
		return
	}
	cell := max(1, min(wanted.pixels.X/wanted.cells.X, wanted.pixels.Y/wanted.cells.Y))
	*p = Painter{
		madeFor: wanted,
		cell:    float64(cell),
		field:   newField(wanted.pixels, cell, wanted.dark),
		body:    newBody(cell),
		bananas: newSprite(cell, drawBananas),
		spark:   newSprite(cell, drawSpark),
	}
}

func (p *Painter) paintHead(frame *image.RGBA, scene *Scene) {
	if p.heads[scene.Face] == nil {
		p.heads[scene.Face] = newSprite(int(p.cell), scene.Face.draw)
	}
	from, to := centre(scene.Path[1]), centre(scene.Path[0])
	at := spot{from.x + (to.x-from.x)*scene.Glide, from.y + (to.y-from.y)*scene.Glide}

	// The head swings round in the first half of a step, so that a turn shows at once.
	angle := bearing(scene.Heading)
	if before := scene.Path[1].Sub(scene.Path[2]); before != (image.Point{}) {
		left := max(0, 1-2*scene.Glide)
		angle -= math.Remainder(angle-bearing(before), 2*math.Pi) * left * left
	}
	p.stamp(frame, p.heads[scene.Face], at, angle, 1)
}

func (p *Painter) paintPop(frame *image.RGBA, scene *Scene) {
	if scene.Pop <= 0 {
		return
	}
	const sparks = 7
	middle, distance := centre(scene.Meal), 1.15-0.8*scene.Pop*scene.Pop
	for i := range sparks {
		angle := 2 * math.Pi * float64(i) / sparks
		sin, cos := math.Sincos(angle)
		p.stamp(frame, p.spark, spot{middle.x + cos*distance, middle.y + sin*distance}, angle, math.Sqrt(scene.Pop))
	}
}

// spot is a place on the board, in cells.
type spot struct{ x, y float64 }

func centre(cell image.Point) spot { return spot{float64(cell.X) + 0.5, float64(cell.Y) + 0.5} }

// bearing is a direction's angle, clockwise from the right.
func bearing(direction image.Point) float64 {
	return math.Atan2(float64(direction.Y), float64(direction.X))
}
