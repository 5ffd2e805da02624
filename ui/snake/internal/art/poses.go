package art

import (
	"image"
	"image/draw"
	"slices"
	"strings"

	"gridcade/ui/look"
)

// pose returns a snake at rest. Its way back from the head is written as the
// letters u, d, l and r, each scale cells long, and ends with the two cells that it left.
func pose(head image.Point, scale int, back string) Snake {
	ways := map[rune]image.Point{'u': {0, -1}, 'd': {0, 1}, 'l': {-1, 0}, 'r': {1, 0}}
	path := []image.Point{head}
	for _, way := range back {
		for range scale {
			path = append(path, path[len(path)-1].Add(ways[way]))
		}
	}
	return Snake{Path: path, Heading: head.Sub(path[1]), Glide: 1, Face: Hungry}
}

// Preview shows a new game's board and first bananas, with a grown snake to
// suit the board's size. One of its two poses is always clear of the bananas.
func Preview(size, head, food image.Point) Scene {
	scale := min(size.X, size.Y) / 10
	snake := pose(head, scale, "lluurrrrruullllllldddddddrrr")
	if slices.Contains(snake.Path, food) {
		snake = pose(head, scale, "rrrdddlluulll")
	}
	return Scene{Size: size, Snakes: []Snake{snake}, Food: []Sign{{food, 1}}}
}

// OpenPreview is Preview for a board with open walls: the snake is passing through one.
func OpenPreview(size, head, food image.Point) Scene {
	through := func(start, onwards string) Snake {
		snake := pose(head, 1, start+strings.Repeat(onwards, head.X+3))
		for i, cell := range snake.Path {
			snake.Path[i] = cell.Mod(image.Rectangle{Max: size})
		}
		return snake
	}
	snake := through("lluu", "l")
	if slices.Contains(snake.Path, food) {
		snake = through("rrdd", "r")
	}
	return Scene{Size: size, OpenWalls: true, Snakes: []Snake{snake}, Food: []Sign{{food, 1}}}
}

// PaintCard fills the launcher's card, of any shape, from the middle of a board.
func PaintCard(frame *image.RGBA) {
	needed := image.Pt(12, 5) // what the snake and the bananas need, with a margin
	pixels := frame.Rect.Size()
	cell := max(1, min(pixels.X/needed.X, pixels.Y/needed.Y))
	margin := pixels.Div(cell).Sub(needed).Div(2).Add(image.Pt(2, 2))
	margin = image.Pt(max(0, margin.X), max(0, margin.Y))

	scene := Scene{
		Size:   needed.Add(margin.Mul(2)),
		Snakes: []Snake{pose(margin.Add(image.Pt(8, 1)), 1, "llddllluulldddd")},
		Food:   []Sign{{margin.Add(image.Pt(10, 1)), 1}},
	}
	board := image.NewRGBA(image.Rectangle{Max: scene.Size.Mul(cell)})
	new(Painter).Paint(board, &scene, look.IsDark())
	draw.Draw(frame, frame.Rect, board, board.Rect.Size().Sub(pixels).Div(2), draw.Src)
}
