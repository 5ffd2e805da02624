package conquer

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/conquer"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// newLegend teaches the game in three tiles, as the first player will see them.
func newLegend() fyne.CanvasObject {
	const me, rival = 0, 2
	step := func(tile tiles.Tile, verb, point say.Message) fyne.CanvasObject {
		picture := widgets.NewPicture(func(frame *image.RGBA) { new(tiles.Painter).Paint(frame, 1, []tiles.Tile{tile}) })
		picture.SetMinSize(fyne.NewSquareSize(5 * look.Unit))
		return widgets.Column(0.25, container.NewCenter(picture),
			widgets.NewHeading(say.Text(verb), look.Body).Centered(), widgets.NewCaption(say.Text(point)).Centered())
	}
	return widgets.Even(1,
		step(tiles.Of(conquer.Nobody).HeldBy(me, 0.4), "Hold (a box)", "It takes three seconds"),
		step(tiles.Of(me), "Claim (a box)", "Race to the target"),
		step(tiles.Of(rival).HeldBy(me, 0.7), "Steal (a box)", "Set the others back"))
}
