package tiles

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"gridcade/games/conquer"
	"gridcade/ui/look"
)

var playerColors = [conquer.MaxPlayers]look.Accent{
	{OnDark: look.RGB(0xFF5D66), OnLight: look.RGB(0xF04A54)},
	{OnDark: look.RGB(0x35D07F), OnLight: look.RGB(0x1FB468)},
	{OnDark: look.RGB(0x559BFF), OnLight: look.RGB(0x438BF7)},
	{OnDark: look.RGB(0xFFD23F), OnLight: look.RGB(0xF0B400)},
}

// Color returns a player's colour in the theme in use.
func Color(player conquer.Player) color.RGBA { return playerColors[player].Color() }

var nearBlack, white = look.RGB(0x12141F), look.RGB(0xFFFFFF)

// A tile is a face above a darker lip, which makes it look like a key.
const (
	halfTile   = 0.455
	corner     = 0.16
	lip        = 0.05
	ringRadius = 0.3
)

var (
	body = roundedBox(halfTile, halfTile, corner)
	face = roundedBox(halfTile, halfTile-lip/2, corner).moved(0, -lip/2)

	marks = [conquer.MaxPlayers]shape{disc(0.17), triangle, roundedBox(0.15, 0.15, 0.03), roundedBox(0.145, 0.145, 0.025).tilted()}
)

func triangle(x, y float64) float64 {
	const inradius, drop = 0.11, 0.035
	y -= drop
	return max(y, math.Abs(x)*math.Sqrt(3)/2-y/2) - inradius
}

func stripes(x, _ float64) float64 {
	const period = 0.2
	return math.Abs(math.Remainder(x, period)) - period/4
}

func cross(x, y float64) float64 {
	bar := roundedBox(0.26, 0.055, 0.055)
	return min(bar(x, y), bar(y, x))
}

// art is what tiles of one size and theme are drawn from. Each part is made
// when it is first needed, since a badge or a still picture uses few of them.
type art struct {
	side     int
	dark     bool
	stencils map[part]stencil
	sprites  map[conquer.Player]*image.RGBA
}

// part names a stencil. The marks take one number for each player.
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
)

var shapes = [...]shape{
	bodyPart:    body,
	facePart:    face,
	outlinePart: body.rim(0.055),
	cursorPart:  roundedBox(0.5, 0.5, corner+0.5-halfTile).rim(0.035),
	stripesPart: shape(stripes).tilted().within(body),
	dialPart:    disc(ringRadius + 0.035),
	ringPart:    disc(ringRadius).rim(0.085),
	crossPart:   shape(cross).tilted(),
}

func (p part) shape() shape {
	switch {
	case p >= cornerMarkPart:
		return marks[p-cornerMarkPart].scaled(0.36).moved(-0.29, -0.29)
	case p >= dialMarkPart:
		return marks[p-dialMarkPart].scaled(0.68)
	case p >= markPart:
		return marks[p-markPart].moved(0, -lip/2)
	}
	return shapes[p]
}

func newArt(side int) *art {
	return &art{side: side, dark: look.IsDark(), stencils: map[part]stencil{}, sprites: map[conquer.Player]*image.RGBA{}}
}

func (a *art) stencil(p part) stencil {
	s, ok := a.stencils[p]
	if !ok {
		s = newStencil(a.side, p.shape())
		if p == ringPart {
			slices.SortFunc(s, func(one, other dot) int { return cmp.Compare(a.angle(one), a.angle(other)) })
		}
		a.stencils[p] = s
	}
	return s
}

// angle grows clockwise from the top. With the ring's pixels in that order,
// a part of the list is an arc.
func (a *art) angle(d dot) float64 {
	middle := float64(a.side-1) / 2
	return -math.Atan2(float64(d.x)-middle, float64(d.y)-middle)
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
	a.stencil(bodyPart).paint(sprite, edge, 1)
	a.stencil(facePart).paint(sprite, top, 1)
	if owner != conquer.Nobody {
		a.stencil(markPart+part(owner)).paint(sprite, nearBlack, 0.7)
	}
	a.sprites[owner] = sprite
	return sprite
}
