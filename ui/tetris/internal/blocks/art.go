package blocks

import (
	"image"
	"image/color"
	"strings"
	"unicode"

	"gridcade/games/tetris"
)

// The logo's size, in blocks.
const (
	LogoColumns = 23
	LogoRows    = 5
)

// In a drawing a capital is a block of that piece, and a small letter its ghost.
const logo = `
	TTT.JJJ.III.SS..OOO.LLL
	.T..J....I..S.S..O..L..
	.T..JJ...I..SS...O..LLL
	.T..J....I..S.S..O....L
	.T..JJJ..I..S.S.OOO.LLL`

// PaintLogo paints the logo in the middle of dst, as large as it fits, on nothing.
func PaintLogo(dst *image.RGBA) {
	var s sprites
	s.use(min(dst.Rect.Dx()/LogoColumns, dst.Rect.Dy()/LogoRows), color.RGBA{}, false)
	s.paintDrawing(dst, centered(dst.Rect, image.Pt(LogoColumns, LogoRows).Mul(s.size)).Min, logo)
}

const (
	posterColumns = 30
	posterRows    = 9
	poster        = `
	..............................
	..............TTT.............
	.......ZZ......T..............
	I.....OOZZ...........ZZ.......
	IOO..SOOIIII........OOZZ..ZZ..
	IOOZZSSJJSSJJ.....LLOOIIIITZZI
	IJJJZZSJSSZJZZtttSSLJJJZZTTTJI
	LLLJTTTJLZZJLZZtSSTLOOJTZZSSJI
	LIIIITLLLZLLLIIIITTTOOTTTSSJJI`
)

// PaintPoster fills dst with a game in progress, cut off at the sides.
func PaintPoster(dst *image.RGBA, style Style) {
	var s sprites
	s.use(max(dst.Rect.Dy()/posterRows, dst.Rect.Dx()/posterColumns+1), style.Well, style.Marks)
	size := image.Pt(posterColumns, posterRows).Mul(s.size)
	origin := image.Pt((dst.Rect.Dx()-size.X)/2, dst.Rect.Dy()-size.Y)

	fill(dst, dst.Rect, style.Well)
	drawGrid(dst, image.Rectangle{origin.Sub(image.Pt(0, size.Y)), origin.Add(size)}, s.size, style.Grid)
	s.paintDrawing(dst, origin, poster)
}

func (s *sprites) paintDrawing(dst *image.RGBA, origin image.Point, drawing string) {
	for y, row := range strings.Fields(drawing) {
		for x, letter := range row {
			t := tile{kind: kindOf(unicode.ToUpper(letter))}
			if unicode.IsLower(letter) {
				t.finish = ghost
			}
			if t.kind != tetris.None {
				s.paint(dst, origin.Add(image.Pt(x, y).Mul(s.size)), t)
			}
		}
	}
}

func kindOf(letter rune) tetris.Kind {
	for kind := tetris.I; kind <= tetris.Z; kind++ {
		if kind.String() == string(letter) {
			return kind
		}
	}
	return tetris.None
}
