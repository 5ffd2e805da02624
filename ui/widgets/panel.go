package widgets

import (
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

// CreateRenderer implements fyne.Widget.
func (s *Surface) CreateRenderer() fyne.WidgetRenderer {
	shape := &canvas.Rectangle{}
	return (&Renderer{
		Widget:  s,
		Parts:   []fyne.CanvasObject{shape},
		Least:   func() fyne.Size { return fyne.Size{} },
		Arrange: shape.Resize,
		Update: func() {
			shape.FillColor, shape.CornerRadius, shape.StrokeWidth = theme.Color(s.Color), s.Radius, 0
			if s.Outline != "" {
				shape.StrokeColor, shape.StrokeWidth = theme.Color(s.Outline), 1
			}
		},
	}).Ready()
}
