package conquer

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/widgets"
)

// badge is one tile away from the board: a player's colour and mark.
type badge struct {
	object  fyne.CanvasObject
	picture *canvas.Raster
	tile    tiles.Tile
}

func newBadge(side float32, tile tiles.Tile) *badge {
	b := &badge{tile: tile}
	var painter tiles.Painter
	b.picture = widgets.NewPicture(func(frame *image.RGBA) { painter.Paint(frame, 1, []tiles.Tile{b.tile}) })
	b.picture.SetMinSize(fyne.NewSquareSize(side))
	b.object = container.NewCenter(b.picture)
	return b
}

func (b *badge) set(tile tiles.Tile) {
	if tile != b.tile {
		b.tile = tile
		b.picture.Refresh()
	}
}
