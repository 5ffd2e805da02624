package widgets

import (
	"image"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/look"
)

// Surface is a rounded rectangle in a colour of the theme.
type Surface struct {
	widget.BaseWidget
	Color fyne.ThemeColorName
	// Outline is the colour of a line around it, or empty for none.
	Outline fyne.ThemeColorName
	Radius  float32
}

// NewSurface makes a surface with a panel's corners.
func NewSurface(color fyne.ThemeColorName) *Surface {
	s := &Surface{Color: color, Radius: look.Radius}
	s.ExtendBaseWidget(s)
	return s
}

// NewPanel sets content on a panel, with a margin.
func NewPanel(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewSurface(look.Panel), Pad(2, 2, content))
}

// NewCard sets content on a panel with an edge, for showing over a game.
func NewCard(outline fyne.ThemeColorName, content fyne.CanvasObject) *fyne.Container {
	surface := NewSurface(look.Panel)
	surface.Outline = outline
	return container.NewStack(surface, content)
}

// CreateRenderer implements fyne.Widget.
func (s *Surface) CreateRenderer() fyne.WidgetRenderer {
	// Without a GPU a picture is drawn in under half the time of Fyne's rounded
	// rectangle, and every frame draws every panel.
	plain := NewPicture(func(frame *image.RGBA) {
		draw.Draw(frame, frame.Rect, image.NewUniform(look.Color(s.Color)), image.Point{}, draw.Src)
		RoundCorners(frame, s.Radius*PixelScale())
	})
	outlined := &canvas.Rectangle{StrokeWidth: 1}
	return (&Renderer{
		Widget: s,
		Parts:  []fyne.CanvasObject{plain, outlined},
		Least:  func() fyne.Size { return fyne.Size{} },
		Arrange: func(size fyne.Size) {
			plain.Resize(size)
			outlined.Resize(size)
		},
		Update: func() {
			plain.Hidden, outlined.Hidden = s.Outline != "", s.Outline == ""
			if s.Outline != "" {
				outlined.FillColor, outlined.StrokeColor, outlined.CornerRadius = theme.Color(s.Color), theme.Color(s.Outline), s.Radius
			}
		},
	}).Ready()
}
