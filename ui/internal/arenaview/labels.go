package arenaview

import (
	"fyne.io/fyne/v2"

	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/seats"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Scheme returns the one of a game's schemes that is in force for a lineup.
func Scheme(game *input.Scheme, lineup screen.Lineup) *input.Scheme {
	var controllers []input.Controller
	for _, local := range lineup.Local {
		controllers = append(controllers, local.Controller)
	}
	return game.For(controllers...)
}

// NewOwnLabel makes the card that points out a player's snake in the countdown, with their keys.
func NewOwnLabel(in *input.Layer, game *input.Scheme, lineup screen.Lineup, local screen.LocalSeat, steer hints.Hint) *fyne.Container {
	name := widgets.NewHeading(say.Text("You"), look.Body)
	if len(lineup.Local) > 1 {
		name.Text = NamesOf(lineup.Setup)[local.Seat]
	}
	keys := hints.NewBar(in, Scheme(game, lineup), hints.For(local.Controller, steer)...)
	lines := widgets.Column(0.25, widgets.Beside(0.75, seats.NewBadge(2.5, local.Seat).Object, name, nil), keys)
	return widgets.NewCard(look.Ink, widgets.Pad(1, 0.5, lines))
}

// Tag is a small card with a seat's badge and a few words.
type Tag struct {
	Card  *fyne.Container
	badge *seats.Badge
	text  *widgets.Text
}

// NewTag makes a hidden tag, for text of some size.
func NewTag(size float32) *Tag {
	t := &Tag{badge: seats.NewBadge(1.25*size/look.Unit, 0), text: widgets.NewHeading("", size)}
	t.Card = widgets.NewCard(look.Line, widgets.Pad(1, 0.375, widgets.Row(0.75, t.badge.Object, t.text)))
	t.Card.Hide()
	return t
}

// Set shows some words, or with none hides the tag. It reports whether the tag
// has changed, and so needs placing again.
func (t *Tag) Set(seat int, words string) bool {
	t.badge.Show(seat, false)
	if words == t.text.Text {
		return false
	}
	t.text.SetText(words)
	widgets.SetVisible(t.Card, words != "")
	return true
}
