package overflow

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridcade/games"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// invited is set once a game has lasted long enough for the invitation to be read.
// After that only a chip offers the chase camera.
var invited = prefs.Setting[bool]{Key: "overflow.invited"}

const invitationTicks = 20 * games.TicksPerSecond

// newInvitation makes the card with which a first game offers the chase camera.
func newInvitation(in *input.Layer, accept func()) *fyne.Container {
	key := hints.NewBar(in, input.Overflow, hints.Of("", input.Chase).Brief())
	return widgets.NewCard(look.Accented, widgets.Pad(2, 1.5, widgets.Column(1,
		widgets.NewHeading(say.Text("Easier to steer: left is always left"), look.Body),
		widgets.Beside(0, key, widgets.NewPrimaryButton(say.Text("Try the chase camera"), theme.VisibilityIcon(), accept), nil))))
}
