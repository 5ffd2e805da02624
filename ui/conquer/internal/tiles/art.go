package tiles

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"gridcade/games/conquer"
	"gridcade/ui/internal/seats"
	"gridcade/ui/internal/stencil"
	"gridcade/ui/look"
)

// Color returns a player's colour in the theme in use.
func Color(player conquer.Player) color.RGBA { return seats.Color(int(player)) }

var nearBlack, white = look.RGB(0x12141F), look.RGB(0xFFFFFF)

// A tile is a face above a darker lip, which makes it look like a key.
const (
	halfTile   = 0.455
	corner     = 0.16
	lip        = 0.05
	ringRadius = 0.3
)

var (
	body = stencil.RoundedBox(halfTile, halfTile, corner)
	face = stencil.RoundedBox(halfTile, halfTile-lip/2, corner).Moved(0, -lip/2)
)

func stripes(x, _ float64) float64 {
	const period = 0.2
	return math.Abs(math.Remainder(x, period)) - period/4
}

func cross(x, y float64) float64 {
	bar := stencil.RoundedBox(0.26, 0.055, 0.055)
	return min(bar(x, y), bar(y, x))
}

// art is what tiles of one size and theme are drawn from. Each part is made
// when it is first needed, since a badge or a still picture uses few of them.
type art struct {
	side     int
	dark     bool
	stencils map[part]stencil.Stencil
	sprites  map[conquer.Player]*image.RGBA
}

// part names a stencil. The marks and tags take one number for each player.
type part uint8

const (
	bodyPart part = iota
	facePart
	outlinePart
	cursorPart
	stripesPart
	dialPart
	ringPart
	crossPart
	markPart
	dialMarkPart   = markPart + conquer.MaxPlayers
	cornerMarkPart = dialMarkPart + conquer.MaxPlayers
	tagRimPart     = cornerMarkPart + conquer.MaxPlayers
	tagPart        = tagRimPart + conquer.MaxPlayers
	tagMarkPart    = tagPart + conquer.MaxPlayers
)

var shapes = [...]stencil.Shape{
	bodyPart:    body,
	facePart:    face,
	outlinePart: body.Rim(0.055),
	cursorPart:  stencil.RoundedBox(0.5, 0.5, corner+0.5-halfTile).Rim(0.035),
	stripesPart: stencil.Shape(stripes).Tilted().Within(body),
	dialPart:    stencil.Disc(ringRadius + 0.035),
	ringPart:    stencil.Disc(ringRadius).Rim(0.085),
	crossPart:   stencil.Shape(cross).Tilted(),
}

func (p part) shape() stencil.Shape {
	switch {
	case p >= tagMarkPart:
		return inCornerOf(p-tagMarkPart, seats.Mark(int(p-tagMarkPart)).Scaled(0.55))
	case p >= tagPart:
		return inCornerOf(p-tagPart, stencil.Disc(0.17))
	case p >= tagRimPart:
		return inCornerOf(p-tagRimPart, stencil.Disc(0.2))
	case p >= cornerMarkPart:
		return seats.Mark(int(p-cornerMarkPart)).Scaled(0.36).Moved(-0.29, -0.29)
	case p >= dialMarkPart:
		return seats.Mark(int(p - dialMarkPart)).Scaled(0.68)
	case p >= markPart:
		return seats.Mark(int(p-markPart)).Moved(0, -lip/2)
	}
	return shapes[p]
}

// inCornerOf moves a shape to a player's own corner, so that no tag hides another.
func inCornerOf(player part, shape stencil.Shape) stencil.Shape {
	return shape.Moved(0.6*float64(player%2)-0.3, 0.6*float64(player/2)-0.3)
}

func newArt(side int) *art {
	return &art{side: side, dark: look.IsDark(), stencils: map[part]stencil.Stencil{}, sprites: map[conquer.Player]*image.RGBA{}}
}

func (a *art) stencil(p part) stencil.Stencil {
	s, ok := a.stencils[p]
	if !ok {
		s = stencil.New(a.side, p.shape())
		if p == ringPart {
			slices.SortFunc(s, func(one, other stencil.Dot) int { return cmp.Compare(a.angle(one), a.angle(other)) })
		}
		a.stencils[p] = s
	}
	return s
}

// angle grows clockwise from the top. With the ring's pixels in that order,
// a part of the list is an arc.
func (a *art) angle(d stencil.Dot) float64 {
	middle := float64(a.side-1) / 2
	return -math.Atan2(float64(d.X)-middle, float64(d.Y)-middle)
}

// sprite returns the picture of a tile to which nothing is happening.
func (a *art) sprite(owner conquer.Player) *image.RGBA {
	if sprite := a.sprites[owner]; sprite != nil {
		return sprite
	}
	sprite := image.NewRGBA(image.Rect(0, 0, a.side, a.side))
	top, edge := look.Mix(look.Color(look.Raised), look.Color(look.Line), 0.5), look.Mix(look.Color(look.Line), nearBlack, 0.15)
	if owner != conquer.Nobody {
		top, edge = Color(owner), look.Mix(Color(owner), nearBlack, 0.35)
	} else if a.dark {
		top, edge = look.Color(look.Raised), look.Mix(look.Color(look.Raised), nearBlack, 0.4)
	}
	a.stencil(bodyPart).Paint(sprite, edge, 1)
	a.stencil(facePart).Paint(sprite, top, 1)
	if owner != conquer.Nobody {
		a.stencil(markPart+part(owner)).Paint(sprite, nearBlack, 0.7)
	}
	a.sprites[owner] = sprite
	return sprite
}
