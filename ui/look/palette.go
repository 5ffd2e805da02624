// Package look holds the arcade's colours, sizes and Fyne theme.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Unit is the step in which all spacing comes.
const Unit = 8

// Radius rounds the corners of panels and boards.
const Radius = 12

// The sizes of text.
const (
	Small   = 12
	Body    = 15
	Large   = 20
	Heading = 28
	Title   = 40
)

// The theme's names for the colours that Fyne does not have.
const (
	Panel fyne.ThemeColorName = "panel"
	Quiet fyne.ThemeColorName = "quiet"
)

// Short names for the colours that Fyne does have.
const (
	Ground    = theme.ColorNameBackground
	Raised    = theme.ColorNameButton
	Line      = theme.ColorNameSeparator
	Ink       = theme.ColorNameForeground
	Accented  = theme.ColorNamePrimary
	OnAccent  = theme.ColorNameForegroundOnPrimary
	Highlight = theme.ColorNameSelection
	Danger    = theme.ColorNameError
	Success   = theme.ColorNameSuccess
)

// Accent is a game's own colour, in a shade that reads well on each ground.
type Accent struct{ OnDark, OnLight color.RGBA }

// The accents: one for each game, and Blue for the arcade itself.
var (
	Blue   = Accent{RGB(0x8FB0FF), RGB(0x2B50C8)}
	Violet = Accent{RGB(0xB39BFC), RGB(0x6430CF)}
	Green  = Accent{RGB(0x4ADE80), RGB(0x0F6B35)}
	Cyan   = Accent{RGB(0x3FD6F0), RGB(0x09657C)}
	Amber  = Accent{RGB(0xFBBF24), RGB(0xA34700)}
)

// Color returns the shade for the theme in use.
func (a Accent) Color() color.RGBA {
	if IsDark() {
		return a.OnDark
	}
	return a.OnLight
}

type palette struct {
	ground, panel, raised, line      color.RGBA
	ink, quiet, faint, onAccent      color.RGBA
	danger, success, warning, shadow color.RGBA
}

var dark = palette{
	ground: RGB(0x12141F), panel: RGB(0x1C2032), raised: RGB(0x2B314B), line: RGB(0x383F5E),
	ink: RGB(0xEEF0F8), quiet: RGB(0xA6AECA), faint: RGB(0x8890AE), onAccent: RGB(0x12141F),
	danger: RGB(0xFF8585), success: RGB(0x4ADE80), warning: RGB(0xFBBF24), shadow: color.RGBA{A: 0x99},
}

var light = palette{
	ground: RGB(0xEDEFF7), panel: RGB(0xFFFFFF), raised: RGB(0xDDE1F0), line: RGB(0xC3CAE0),
	ink: RGB(0x171A2B), quiet: RGB(0x4D5573), faint: RGB(0x636A86), onAccent: RGB(0xFFFFFF),
	danger: RGB(0xB81E2E), success: RGB(0x0F6B35), warning: RGB(0x8A4A04), shadow: color.RGBA{A: 0x55},
}

// RGB makes an opaque colour from 0xRRGGBB.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

// Mix blends two colours: from at 0, to at 1.
func Mix(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{R: mix(from.R, to.R), G: mix(from.G, to.G), B: mix(from.B, to.B), A: mix(from.A, to.A)}
}

// Color returns a colour of the theme in use, ready for painting into an image.
func Color(name fyne.ThemeColorName) color.RGBA {
	r, g, b, a := theme.Color(name).RGBA()
	return color.RGBA{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: uint8(a >> 8)}
}

// IsDark reports whether the theme in use is the dark one.
func IsDark() bool {
	return Color(Ground) == dark.ground
}
