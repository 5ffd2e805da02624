package conquer

import (
	"fyne.io/fyne/v2"

	"gridcade/games/conquer"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// newLegend teaches the game in three tiles, as a player will see them.
func newLegend(me conquer.Player) fyne.CanvasObject {
	step := func(tile tiles.Tile, verb, how string) fyne.CanvasObject {
		return widgets.Column(0.25, newBadge(7*look.Unit, tile).object,
			widgets.NewHeading(verb, look.Body).Centered(), widgets.NewCaption(how).Centered())
	}
	rival := (me + 2) % conquer.MaxPlayers
	return widgets.Even(1,
		step(tiles.Of(conquer.Nobody).HeldBy(me, 0.4), "Hold", "for three seconds"),
		step(tiles.Of(me), "Claim", "to reach the target"),
		step(tiles.Of(rival).HeldBy(me, 0.7), "Steal", "to set others back"))
}
