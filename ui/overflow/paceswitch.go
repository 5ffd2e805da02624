package overflow

import (
	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var chosenPace = prefs.Setting[games.Pace]{Key: "overflow.pace"}

// paceSwitch chooses between the normal and the gentle pace, and remembers which.
type paceSwitch struct {
	*widgets.Switch
	chip *fyne.Container
}

func newPaceSwitch(p *prefs.Prefs, in *input.Layer, changed func()) paceSwitch {
	control := widgets.NewSwitch(chosenPace.Get(p) == games.Gentle, func(gentle bool) {
		pace := games.Normal
		if gentle {
			pace = games.Gentle
		}
		chosenPace.Set(p, pace)
		changed()
	})
	key := hints.NewBar(in, input.OverflowMaps, hints.Of("", input.Gentle))
	label := widgets.NewHeading(say.Text("Gentle (pace)"), look.Body)
	return paceSwitch{control, widgets.NewCard(look.Line, widgets.Pad(1.5, 0, widgets.Row(1, widgets.Row(0, key, label), control)))}
}

func (s paceSwitch) flip() { s.Tapped(nil) }
