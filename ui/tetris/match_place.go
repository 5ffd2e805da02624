package tetris

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/internal/match"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

var ordinals = [match.MaxSeats + 1]say.Message{1: "1st (place)", "2nd (place)", "3rd (place)", "4th (place)"}

// placeCard lies over the board of a seat whose match has ended.
type placeCard struct {
	content       *fyne.Container
	face          *widgets.Surface
	word, ordinal *widgets.Text
	place         int // 0 while hidden
	out           bool
}

func newPlaceCard() *placeCard {
	c := &placeCard{
		face: widgets.NewSurface(look.Raised),
		word: widgets.NewHeading("", look.Small).Centered(), ordinal: widgets.NewHeading("", look.Heading).Centered(),
	}
	c.content = container.NewStack(c.face, widgets.Pad(0, 0.75, widgets.Column(0, c.word, c.ordinal)))
	c.content.Hide()
	return c
}

func (c *placeCard) setZoom(factor float32) {
	c.word.TextSize, c.ordinal.TextSize = look.Body*factor, look.Heading*factor
}

// show reports whether that changed the card.
func (c *placeCard) show(place int, out bool) bool {
	if place == c.place && out == c.out {
		return false
	}
	c.place, c.out = place, out
	word := say.Message("Finished (a match)")
	c.face.Color, c.word.Color, c.ordinal.Color = look.Raised, look.Quiet, look.Ink
	switch {
	case out:
		word, c.word.Color = "Out (of a match)", look.Danger
	case place == 1:
		word, c.face.Color, c.word.Color, c.ordinal.Color = "Winner", look.Accented, look.OnAccent, look.OnAccent
	}
	c.word.Text, c.ordinal.Text = say.Upper(say.Text(word)), say.Text(ordinals[place])
	widgets.SetVisible(c.content, place > 0)
	c.content.Refresh()
	return true
}
