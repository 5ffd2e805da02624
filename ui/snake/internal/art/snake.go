package art

import (
	"image"
	"math"
)

var directions = [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// headScale lets the head outgrow its cell on a large board, where a cell is too
// small to show a face.
func headScale(cells image.Point) float64 {
	const headsToASide, largest = 14, 1.6
	return min(max(float64(max(cells.X, cells.Y))/headsToASide, 1), largest)
}

func (p *Painter) paintSnake(frame *image.RGBA, snake *Snake) {
	worn := p.outfit(snake.Livery)
	if snake.ShowsWay {
		p.paintWay(frame, snake, worn.arrow)
	}
	p.body.paint(frame, snake, worn.skin)
	p.paintHead(frame, snake, worn)
}

func (p *Painter) paintWay(frame *image.RGBA, snake *Snake, arrow *image.RGBA) {
	point := func(way image.Point, gap, faded float64) {
		at := between(snake.Path[0], snake.Path[0].Add(way), p.headScale+gap)
		p.stamp(frame, arrow, placing{at, bearing(way), 1, faded})
	}
	if snake.Heading == (image.Point{}) {
		for _, way := range directions {
			point(way, 0.4, 0)
		}
		return
	}
	for i := range 3 {
		point(snake.Heading, 0.7*float64(i)+0.1, 0.25*float64(i))
	}
}

func (p *Painter) paintHead(frame *image.RGBA, snake *Snake, worn *outfit) {
	if worn.heads[snake.Face] == nil {
		worn.heads[snake.Face] = newSprite(int(p.cell*p.headScale), func(p pen) { snake.Face.draw(p, &worn.colors) })
	}
	// The head swings round in the first half of a step, so that a turn shows at once.
	angle := bearing(snake.Heading)
	if before := step(snake.Path[2], snake.Path[1]); before != (image.Point{}) {
		left := max(0, 1-2*snake.Glide)
		angle -= math.Remainder(angle-bearing(before), 2*math.Pi) * left * left
	}
	from, to := snake.Path[1], snake.Path[0]
	across := to.Sub(from.Add(step(from, to))) // zero unless it is passing through a wall
	at := p.headSpot(from).towards(p.headSpot(to).moved(across.Mul(-1)), snake.Glide)
	head := worn.heads[snake.Face]
	if across == (image.Point{}) {
		p.stamp(frame, head, placing{at, angle, 1, snake.Faded})
		return
	}
	// A nape or a tongue reaches over the wall, so each part fades at its end of the step.
	const fading = 0.15
	p.stamp(frame, head, placing{at, angle, 1, max(0, 1-(1-snake.Glide)/fading)})
	p.stamp(frame, head, placing{at.moved(across), angle, 1, max(0, 1-snake.Glide/fading)})
}

// headSpot returns where a head rests on a cell: far enough from the walls to be seen whole.
func (p *Painter) headSpot(cell image.Point) spot {
	at, size, margin := centre(cell), p.madeFor.cells, 0.47*p.headScale
	return spot{min(max(at.x, margin), float64(size.X)-margin), min(max(at.y, margin), float64(size.Y)-margin)}
}
