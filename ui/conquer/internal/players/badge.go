// Package players shows who is who in Deny and Conquer, away from the board.
package players

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/conquer"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// ColorNames names each player's colour.
var ColorNames = [conquer.MaxPlayers]string{"Red", "Green", "Blue", "Yellow"}

// Badge is a single tile, which shows a player's colour and mark.
type Badge struct {
	Object fyne.CanvasObject
	tile   tiles.Tile
}

// NewBadge makes a badge of a side in units.
func NewBadge(side float32, tile tiles.Tile) *Badge {
	b := &Badge{tile: tile}
	picture := widgets.NewPicture(func(frame *image.RGBA) { new(tiles.Painter).Paint(frame, 1, []tiles.Tile{b.tile}) })
	picture.SetMinSize(fyne.NewSquareSize(side * look.Unit))
	b.Object = container.NewCenter(picture)
	return b
}

// Show makes it a player's badge, faded if they are absent.
func (b *Badge) Show(player conquer.Player, present bool) {
	tile := tiles.Of(player)
	if tile.Faded = !present; tile != b.tile {
		b.tile = tile
		b.Object.Refresh()
	}
}

// NewYouTag marks the player's own row.
func NewYouTag() fyne.CanvasObject {
	pill, word := widgets.NewSurface(look.Accented), widgets.NewHeading("YOU", look.Small-1)
	pill.Radius, word.Color = look.Unit, look.OnAccent
	return container.NewCenter(container.NewStack(pill, widgets.Pad(0.75, 0.125, word)))
}
