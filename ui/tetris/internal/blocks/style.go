package blocks

import (
	"image/color"

	"gridcade/ui/look"
)

// Style is all that the theme and the settings decide about a picture.
type Style struct {
	Well, Grid, Rim, Accent, Panel color.RGBA
	// Light is a flash that stands out from the well.
	Light color.RGBA
	// Marks gives each kind of piece a shape to go with its colour.
	Marks bool
}

// ThemeStyle reads the theme in use, so call it when painting.
func ThemeStyle(marks bool) Style {
	well, line, light := look.Color(look.Panel), look.Color(look.Line), look.Mix(look.Violet.OnDark, white, 0.2)
	if look.IsDark() {
		well, light = look.Mix(look.Color(look.Ground), look.RGB(0), 0.35), white
	}
	return Style{
		Well: well, Grid: look.Mix(well, line, 0.3), Rim: line, Light: light,
		Accent: look.Violet.Color(), Panel: look.Color(look.Panel), Marks: marks,
	}
}

// Tinted returns the style with a well's rim in a player's colour.
func (s Style) Tinted(c color.RGBA) Style {
	s.Rim, s.Accent = look.Mix(s.Rim, c, 0.55), c
	return s
}
