// Package tiles paints the boxes of Deny and Conquer.
package tiles

import (
	"image"
	"math"

	"gridcade/games/conquer"
	"gridcade/ui/look"
)

// Tile is all that decides the picture of one box. Start from Of.
type Tile struct {
	Owner, Holder conquer.Player
	// Ring is how far the hold has come, from 0 to 1.
	Ring float64
	// A claim floods the tile with Owner's colour from the middle, over Former's.
	// Unflooded is how much of that is still to come, from 1 to 0.
	Unflooded float64
	Former    conquer.Player
	// Flash whitens the tile, from 0 to 1.
	Flash float64

	Cursor, Denied, Faded bool
	// Tags says whose cursors these are, where several people share the screen.
	Tags [conquer.MaxPlayers]bool
}

// Of returns the tile of a box to which nothing is happening.
func Of(owner conquer.Player) Tile {
	return Tile{Owner: owner, Holder: conquer.Nobody, Former: conquer.Nobody}
}

// HeldBy returns the tile with a hold that has come so far.
func (t Tile) HeldBy(holder conquer.Player, ring float64) Tile {
	t.Holder, t.Ring = holder, min(max(ring, 0), 1)
	return t
}

// draw replaces every pixel of a cell.
func (a *art) draw(cell *image.RGBA, t Tile) {
	if t.Unflooded > 0 {
		a.copyDisc(cell, t.Former, 1)
		a.copyDisc(cell, t.Owner, 0.62*(1-t.Unflooded*t.Unflooded))
	} else {
		a.copyDisc(cell, t.Owner, 1)
	}
	if t.Holder != conquer.Nobody {
		a.drawHold(cell, t)
	}
	if t.Flash > 0 {
		a.stencil(bodyPart).Paint(cell, white, t.Flash)
	}
	if t.Denied {
		a.stencil(dialPart).Paint(cell, nearBlack, 0.9)
		a.stencil(crossPart).Paint(cell, white, 1)
	}
	if t.Cursor {
		a.stencil(cursorPart).Paint(cell, look.Color(look.Ink), 1)
	}
	for player, tagged := range t.Tags {
		if tagged {
			a.stencil(tagRimPart+part(player)).Paint(cell, nearBlack, 1)
			a.stencil(tagPart+part(player)).Paint(cell, Color(conquer.Player(player)), 1)
			a.stencil(tagMarkPart+part(player)).Paint(cell, nearBlack, 0.85)
		}
	}
	if t.Faded {
		a.fade(cell)
	}
}

// copyDisc copies the middle of an owner's tile, out to a radius in cells.
func (a *art) copyDisc(cell *image.RGBA, owner conquer.Player, radius float64) {
	sprite, middle := a.sprite(owner), float64(a.side)/2
	radius *= float64(a.side)
	for y := range a.side {
		rise := float64(y) + 0.5 - middle
		reach := math.Sqrt(max(0, radius*radius-rise*rise))
		if skip := int(max(0, middle-reach+0.5)); 2*skip < a.side {
			copy(cell.Pix[y*cell.Stride+4*skip:], sprite.Pix[y*sprite.Stride:][4*skip:4*(a.side-skip)])
		}
	}
}

// drawHold sets the ring on a dark dial, where it reads on any owner's colour.
// A box that is being stolen is striped, and keeps its owner's mark in a corner.
func (a *art) drawHold(cell *image.RGBA, t Tile) {
	holder := Color(t.Holder)
	if t.Owner == conquer.Nobody {
		a.stencil(bodyPart).Paint(cell, holder, 0.2)
	} else {
		a.stencil(stripesPart).Paint(cell, nearBlack, 0.3)
		a.stencil(cornerMarkPart+part(t.Owner)).Paint(cell, nearBlack, 0.9)
	}
	a.stencil(outlinePart).Paint(cell, holder, 1)
	a.stencil(dialPart).Paint(cell, nearBlack, 1)
	ring := a.stencil(ringPart)
	filled := int(t.Ring * float64(len(ring)))
	ring[:filled].Paint(cell, holder, 1)
	ring[filled:].Paint(cell, holder, 0.22)
	a.stencil(dialMarkPart+part(t.Holder)).Paint(cell, holder, 1)
}

func (a *art) fade(cell *image.RGBA) {
	for y := range a.side {
		row := cell.Pix[y*cell.Stride:][:4*a.side]
		for i, channel := range row {
			row[i] = uint8(int(channel) * 2 / 5)
		}
	}
}
