package blocks

import (
	"image/color"

	"gridcade/ui/look"
)

// Style is all that the theme and the settings decide about a picture.
type Style struct {
	Well, Grid, Rim, Accent, Panel color.RGBA
	// Marks gives each kind of piece a shape to go with its colour.
	Marks bool
}

// ThemeStyle reads the theme in use, so call it when painting.
func ThemeStyle(marks bool) Style {
	well, line := look.Color(look.Panel), look.Color(look.Line)
	if look.IsDark() {
		well = look.Mix(look.Color(look.Ground), look.RGB(0), 0.35)
	}
	return Style{
		Well: well, Grid: look.Mix(well, line, 0.3), Rim: line,
		Accent: look.Violet.Color(), Panel: look.Color(look.Panel), Marks: marks,
	}
}
