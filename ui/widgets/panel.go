package widgets

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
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
	picture := NewPicture(func(frame *image.RGBA) { paintSurface(frame, s.Color, s.Outline, s.Radius) })
	return &Renderer{
		Widget:  s,
		Parts:   []fyne.CanvasObject{picture},
		Least:   func() fyne.Size { return fyne.Size{} },
		Arrange: picture.Resize,
	}
}

func paintSurface(frame *image.RGBA, face, outline fyne.ThemeColorName, radius float32) {
	scale := PixelScale()
	if outline == "" {
		fill(frame, look.Color(face))
	} else {
		line := max(1, int(scale+0.5))
		fill(frame, look.Color(outline))
		inside := frame.SubImage(frame.Rect.Inset(line)).(*image.RGBA)
		fill(inside, look.Color(face))
		paintCorners(inside, int(radius*scale)-line, look.Color(outline))
	}
	RoundCorners(frame, radius*scale)
}

func fill(frame *image.RGBA, c color.RGBA) {
	draw.Draw(frame, frame.Rect, image.NewUniform(c), image.Point{}, draw.Src)
}
