package conquer

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var colorNames = [conquer.MaxPlayers]string{"Red", "Green", "Blue", "Yellow"}

// newCountdown covers the board, and tells the player which tiles will be theirs.
func newCountdown(state *client.State) fyne.CanvasObject {
	count := widgets.NewHeading(strconv.Itoa(state.Count), 2*look.Title).Centered()
	count.Color = look.Accented
	you := widgets.Row(1, newBadge(5*look.Unit, tiles.Of(state.Me)).object,
		widgets.NewHeading("You are "+strings.ToLower(colorNames[state.Me]), look.Large))
	lines := widgets.Column(1, count, container.NewCenter(you), widgets.NewCaption("Hold a box for three seconds").Centered())

	surface := widgets.NewSurface(look.Panel)
	surface.Outline = look.Line
	return widgets.AtLeast(32*look.Unit, 0, container.NewStack(surface, widgets.Pad(3, 3, lines)))
}
