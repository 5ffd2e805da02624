package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Mode is the player's choice between the dark and the light theme.
type Mode string

// The modes, as they are stored.
const (
	System Mode = "system"
	Dark   Mode = "dark"
	Light  Mode = "light"
)

// Theme is the arcade's Fyne theme. Its accent changes in place, from game to
// game, because installing another theme makes Fyne parse its fonts again.
type Theme struct {
	fyne.Theme
	Mode   Mode
	Accent Accent
}

// NewTheme returns a theme that follows the system's.
func NewTheme() *Theme {
	return &Theme{Theme: theme.DefaultTheme(), Mode: System, Accent: Blue}
}

// Color implements fyne.Theme.
func (t *Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	colors, accent := &dark, t.Accent.OnDark
	if t.Mode == Light || t.Mode != Dark && variant == theme.VariantLight {
		colors, accent = &light, t.Accent.OnLight
	}

	switch name {
	case Ground, theme.ColorNameInputBackground:
		return colors.ground
	case Panel, theme.ColorNameOverlayBackground, theme.ColorNameMenuBackground,
		theme.ColorNameHeaderBackground, theme.ColorNameDisabledButton:
		return colors.panel
	case Raised:
		return colors.raised
	case Line, theme.ColorNameInputBorder:
		return colors.line
	case Quiet, theme.ColorNamePlaceHolder:
		return colors.quiet
	case theme.ColorNameDisabled, theme.ColorNameScrollBar:
		return colors.faint
	case Accented, theme.ColorNameHyperlink:
		return accent
	case OnAccent, theme.ColorNameForegroundOnError, theme.ColorNameForegroundOnSuccess,
		theme.ColorNameForegroundOnWarning:
		return colors.onAccent
	case Highlight, theme.ColorNameFocus:
		return translucent(accent, 0x30)
	case theme.ColorNameHover, theme.ColorNamePressed, theme.ColorNameScrollBarBackground:
		return translucent(colors.ink, 0x1A)
	case Danger:
		return colors.danger
	case Success:
		return colors.success
	case theme.ColorNameWarning:
		return colors.warning
	case theme.ColorNameShadow:
		return colors.shadow
	}
	return colors.ink
}

// Size implements fyne.Theme.
func (t *Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return Body
	case theme.SizeNameCaptionText:
		return Small
	case theme.SizeNameSubHeadingText:
		return Large - 2
	case theme.SizeNameHeadingText:
		return Heading
	case theme.SizeNameButtonRadius, theme.SizeNameInputRadius, theme.SizeNameMenuRadius:
		return Unit
	case theme.SizeNameDialogRadius, theme.SizeNamePopupRadius, theme.SizeNameCardRadius:
		return Radius
	case theme.SizeNameModalBlurRadius:
		return 0 // a blur is redrawn every frame, which is slow without a GPU
	}
	return t.Theme.Size(name)
}

func translucent(c color.RGBA, alpha uint8) color.Color {
	return color.NRGBA{R: c.R, G: c.G, B: c.B, A: alpha}
}
