package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/internal/say"
	"gridcade/ui/look"
)

// Figure is a large number under a small label. Each character is a text of its
// own, so Fyne keeps a dozen textures rather than one for every value. A value
// too wide for its place shrinks, so a figure never moves its neighbours.
type Figure struct {
	widget.BaseWidget
	TextSize float32
	Color    fyne.ThemeColorName
	Align    fyne.TextAlign

	label, value string
}

// NewFigure makes a figure that shows 0. An empty label takes no room.
func NewFigure(label string) *Figure {
	f := &Figure{}
	f.init(f, label, "0")
	return f
}

func (f *Figure) init(self fyne.Widget, label, value string) {
	f.TextSize, f.Color, f.label, f.value = look.Heading, look.Ink, say.Upper(label), value
	f.ExtendBaseWidget(self)
}

// Text returns the value as it is shown.
func (f *Figure) Text() string { return f.value }

// SetText changes the value. It costs nothing when that is the same.
func (f *Figure) SetText(value string) {
	if value != f.value {
		f.value = value
		f.Refresh()
	}
}

// SetNumber shows a number with thousands separators.
func (f *Figure) SetNumber(n int) { f.SetText(Thousands(n)) }

// Slack implements Squeezable: the label can shrink, down to the width of three digits.
func (f *Figure) Slack() float32 {
	tightest := max(widthOf(f.label, smallestText), f.digitsSize().Width)
	return max(0, f.MinSize().Width-tightest)
}

func (f *Figure) digitsSize() fyne.Size { return fyne.MeasureText("000", f.TextSize, bold) }

// CreateRenderer implements fyne.Widget.
func (f *Figure) CreateRenderer() fyne.WidgetRenderer {
	r := &figureRenderer{figure: f, label: NewCaption(f.label)}
	r.Refresh()
	return r
}

type figureRenderer struct {
	figure *Figure
	label  *Text
	glyphs []*canvas.Text
	parts  []fyne.CanvasObject
}

var bold = fyne.TextStyle{Bold: true}

func (r *figureRenderer) labelSize() fyne.Size {
	if r.figure.label == "" {
		return fyne.Size{}
	}
	return r.label.MinSize()
}

func (r *figureRenderer) MinSize() fyne.Size {
	label, digits := r.labelSize(), r.figure.digitsSize()
	return fyne.NewSize(max(label.Width, digits.Width), label.Height+digits.Height)
}

func (r *figureRenderer) Layout(size fyne.Size) {
	top := r.labelSize().Height
	Place(r.label, 0, 0, size.Width, top)

	textSize := r.figure.TextSize
	for textSize > look.Small && r.width(textSize) > size.Width {
		textSize -= 2
	}
	var x float32
	switch spare := size.Width - r.width(textSize); r.figure.Align {
	case fyne.TextAlignCenter:
		x = spare / 2
	case fyne.TextAlignTrailing:
		x = spare
	}
	for _, glyph := range r.glyphs {
		glyph.TextSize = textSize
		width := glyph.MinSize().Width
		Place(glyph, x, top, width, r.MinSize().Height-top)
		x += width
	}
}

func (r *figureRenderer) width(textSize float32) (width float32) {
	for _, glyph := range r.glyphs {
		width += fyne.MeasureText(glyph.Text, textSize, bold).Width
	}
	return width
}

func (r *figureRenderer) Refresh() {
	r.label.Align = r.figure.Align
	r.label.Refresh()
	characters := strings.Split(r.figure.value, "")
	for len(r.glyphs) < len(characters) {
		r.glyphs = append(r.glyphs, &canvas.Text{TextStyle: bold})
	}
	r.glyphs = r.glyphs[:len(characters)]
	r.parts = append(r.parts[:0], r.label)
	for i, glyph := range r.glyphs {
		glyph.Text, glyph.Color = characters[i], look.Color(r.figure.Color)
		r.parts = append(r.parts, glyph)
	}
	r.Layout(r.figure.Size())
	canvas.Refresh(r.label)
}

func (r *figureRenderer) Objects() []fyne.CanvasObject { return r.parts }

func (*figureRenderer) Destroy() {}
