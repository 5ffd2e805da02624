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
	cardWorld = "seasons"
	cardSeed  = 331
	cardMoves = "..r.....rl.rl.l....l....lr.........r.......l......l.rr.............r....l...r...r"
)

func paintCard(frame *image.RGBA) {
	picture := scene.Still(cardGame(), frame.Rect.Dx(), frame.Rect.Dy())
	draw.Draw(frame, frame.Rect, picture, image.Point{}, draw.Src)
}

func cardGame() *overflow.Game {
	world, _ := worlds.Build(cardWorld)
	g := overflow.New(cardSeed, world)
	for _, move := range cardMoves {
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
