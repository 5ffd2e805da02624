package players

import (
	"fyne.io/fyne/v2"

	"gridcade/games/conquer"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// NewLegend teaches the game in three tiles, as a player will see them.
func NewLegend(me conquer.Player) fyne.CanvasObject {
	step := func(tile tiles.Tile, verb, how string) fyne.CanvasObject {
		return widgets.Column(0.25, NewBadge(7, tile).Object,
			widgets.NewHeading(verb, look.Body).Centered(), widgets.NewCaption(how).Centered())
	}
	rival := (me + 2) % conquer.MaxPlayers
	return widgets.Even(1,
		step(tiles.Of(conquer.Nobody).HeldBy(me, 0.4), "Hold", "for three seconds"),
		step(tiles.Of(me), "Claim", "to reach the target"),
		step(tiles.Of(rival).HeldBy(me, 0.7), "Steal", "to set others back"))
}
