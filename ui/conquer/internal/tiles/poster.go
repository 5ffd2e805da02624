package tiles

import (
	"image"
	"image/draw"

	"gridcade/games/conquer"
	"gridcade/ui/look"
)

// The poster's board. A digit is a box's owner, and a letter is one of posterHolds.
var (
	posterRows = []string{
		"0.00..0.11.1.1",
		".0000.a.1111..",
		"0.0.00b11.11.1",
		"..2.2c.3.d.3..",
		"2.2222.33333.3",
	}
	posterHolds = map[byte]Tile{
		'a': Of(conquer.Nobody).HeldBy(0, 0.35),
		'b': Of(0).HeldBy(1, 0.8),
		'c': Of(2).HeldBy(3, 0.62),
		'd': Of(conquer.Nobody).HeldBy(2, 0.5),
	}
)

// Poster fills a picture of any size with the middle of a match.
func Poster(frame *image.RGBA) {
	size, columns, rows := frame.Rect.Size(), len(posterRows[0]), len(posterRows)
	const rowsInSight = 3.6
	side := max(size.X/columns, int(float64(size.Y)/rowsInSight)) + 1
	art := newArt(side)
	cell := image.NewRGBA(image.Rect(0, 0, side, side))
	origin := size.Sub(image.Pt(columns, rows).Mul(side)).Div(2)

	draw.Draw(frame, frame.Rect, image.NewUniform(look.Color(look.Ground)), image.Point{}, draw.Src)
	for row, boxes := range posterRows {
		for column := range columns {
			if place := cell.Rect.Add(origin.Add(image.Pt(column, row).Mul(side))); place.Overlaps(frame.Rect) {
				art.draw(cell, posterTile(boxes[column]))
				draw.Draw(frame, place, cell, image.Point{}, draw.Over)
			}
		}
	}
}

func posterTile(letter byte) Tile {
	if held, ok := posterHolds[letter]; ok {
		return held
	}
	if letter == '.' {
		return Of(conquer.Nobody)
	}
	return Of(conquer.Player(letter - '0'))
}
