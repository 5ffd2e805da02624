package overflow

import (
	"fyne.io/fyne/v2"

	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/overflow/internal/scene"
	"gridcade/ui/widgets"
)

// Each choice is nil until the player has tried that camera.
var (
	followChoice = prefs.Setting[*bool]{Key: "overflow.follow"}
	chaseChoice  = prefs.Setting[*bool]{Key: "overflow.chase"}
)

func chosenMode(p *prefs.Prefs) scene.Mode {
	switch follow, chase := followChoice.Get(p), chaseChoice.Get(p); {
	case chase != nil && *chase:
		return scene.Chase
	case follow != nil && *follow:
		return scene.Follow
	}
	return scene.Free
}

// toggleMode remembers that the player has turned a camera on or off.
func toggleMode(p *prefs.Prefs, mode scene.Mode) {
	on := chosenMode(p) != mode
	follow := on && mode == scene.Follow
	followChoice.Set(p, &follow)
	if chase := on && mode == scene.Chase; mode == scene.Chase || chaseChoice.Get(p) != nil {
		chaseChoice.Set(p, &chase)
	}
}

// modeChip says that a camera is on, or offers it.
type modeChip struct {
	*fyne.Container
	on, offer string
	cap       hints.Hint
	key       *hints.Legend
	text      *widgets.Text
}

func newModeChip(in *input.Layer, scheme *input.Scheme, command input.Command, on, offer say.Message) *modeChip {
	c := &modeChip{on: say.Text(on), offer: say.Text(offer), cap: hints.Of("", command).Brief(), text: widgets.NewText("", look.Body, look.Ink)}
	c.key = hints.NewBar(in, scheme, c.cap)
	c.Container = newChip(widgets.Row(0, c.key, c.text))
	return c
}

func (c *modeChip) show(on, offer bool) {
	if c.text.Text, c.text.Color = c.offer, look.Accented; on {
		c.text.Text, c.text.Color = c.on, look.Ink
	}
	widgets.SetVisible(c.Container, on || offer)
}
