package widgets

import (
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridcade/internal/chars"
	"gridcade/ui/look"
)

// Text is one line of plain text that follows the theme and has no padding.
// Where it has too little width, its letters shrink a little.
type Text struct {
	widget.BaseWidget
	Text     string
	TextSize float32
	Color    fyne.ThemeColorName
	Bold     bool
	Align    fyne.TextAlign
	// Shorten makes the text ask for no width, and end in "…" where it has too little.
	Shorten bool
}

// NewText makes a line of text in one of look's sizes and colours.
func NewText(text string, size float32, color fyne.ThemeColorName) *Text {
	t := &Text{Text: text, TextSize: size, Color: color}
	t.ExtendBaseWidget(t)
	return t
}

// NewHeading makes a line of bold text.
func NewHeading(text string, size float32) *Text {
	t := NewText(text, size, look.Ink)
	t.Bold = true
	return t
}

// NewCaption makes a small, quiet label.
func NewCaption(text string) *Text {
	return NewText(text, look.Small, look.Quiet)
}

// NewParagraph makes plain text that wraps.
func NewParagraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// Centered centres the text and returns it.
func (t *Text) Centered() *Text {
	t.Align = fyne.TextAlignCenter
	return t
}

// Shortened sets Shorten and returns the text.
func (t *Text) Shortened() *Text {
	t.Shorten = true
	return t
}

// SetText changes the text. It costs nothing when that is the same.
func (t *Text) SetText(text string) {
	if text != t.Text {
		t.Text = text
		t.Refresh()
	}
}

// SetColor changes the colour. It costs nothing when that is the same.
func (t *Text) SetColor(color fyne.ThemeColorName) {
	if color != t.Color {
		t.Color = color
		t.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	line := &canvas.Text{}
	return (&Renderer{
		Widget: t,
		Parts:  []fyne.CanvasObject{line},
		Least: func() fyne.Size {
			if t.Shorten {
				return fyne.NewSize(0, t.measure("…", t.TextSize).Height)
			}
			return fyne.NewSize(t.measure(t.Text, t.TextSize).Width, t.measure("…", t.TextSize).Height)
		},
		Arrange: func(size fyne.Size) {
			line.TextSize = t.fittedSize(size.Width)
			line.Text = chars.LeftToRight(t.fitted(size.Width, line.TextSize))
			line.Resize(size)
		},
		Update: func() {
			line.TextSize, line.TextStyle.Bold, line.Alignment = t.TextSize, t.Bold, t.Align
			line.Color = look.Color(t.Color)
		},
	}).Ready()
}

// Slack implements Squeezable.
func (t *Text) Slack() float32 { return t.MinSize().Width * (1 - t.leastSize()/t.TextSize) }

const smallestText = look.Small - 2

// leastSize is a fifth smaller, but still easy to read.
func (t *Text) leastSize() float32 { return min(t.TextSize, max(t.TextSize*0.8, smallestText)) }

func (t *Text) measure(text string, size float32) fyne.Size {
	return fyne.MeasureText(chars.LeftToRight(text), size, fyne.TextStyle{Bold: t.Bold})
}

func (t *Text) fittedSize(width float32) float32 {
	const rounding, step = 0.5, 0.5
	size := t.TextSize
	for width > 0 && size > t.leastSize() && t.measure(t.Text, size).Width > width+rounding {
		size -= step
	}
	return size
}

func (t *Text) fitted(width, size float32) string {
	if !t.Shorten || t.measure(t.Text, size).Width <= width+1 {
		return t.Text
	}
	cut := func(length int) string { return chars.First(t.Text, length) + "…" }
	tooLong := sort.Search(len(t.Text), func(length int) bool { return t.measure(cut(length), size).Width > width })
	return cut(tooLong - 1)
}
