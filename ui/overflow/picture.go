package overflow

import (
	"image"
	"image/draw"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/worlds"
	"gridcade/ui/overflow/internal/scene"
)

// The launcher shows a real game, so many moves in: l and r turn, and . goes straight.
const (
	pictureWorld = "seasons"
	pictureSeed  = 331
	pictureMoves = "..r.....rl.rl.l....l....lr.........r.......l......l.rr.............r....l...r...r"
)

func paintPicture(frame *image.RGBA) {
	picture := scene.Still(picturedGame(), frame.Rect.Dx(), frame.Rect.Dy())
	draw.Draw(frame, frame.Rect, picture, image.Point{}, draw.Src)
}

func picturedGame() *overflow.Game {
	world, _ := worlds.Build(pictureWorld)
	g := overflow.New(pictureSeed, world)
	for _, move := range pictureMoves {
		switch move {
		case 'l':
			g.Apply(overflow.Left)
		case 'r':
			g.Apply(overflow.Right)
		}
		for from := g.Segment(0); g.Segment(0) == from && g.Status() == games.Playing; {
			g.Tick()
		}
	}
	return g
}
