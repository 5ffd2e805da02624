package widgets

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/look"
)

// Hint says what some keys do.
type Hint struct {
	Label string
	Caps  []string
	// Pictures are caps that are drawn, such as a gamepad's buttons.
	Pictures []fyne.CanvasObject
}

// keyCap is one widget, and not a Text on a Surface, because a screen has dozens and
// Fyne keeps every part of each for a minute after it has gone.
type keyCap struct {
	widget.BaseWidget
	text string
}

// NewKeyCap draws text as a key.
func NewKeyCap(text string) fyne.CanvasObject {
	k := &keyCap{text: text}
	k.ExtendBaseWidget(k)
	return k
}

const capSide, capMargin, capRadius = 3 * look.Unit, 0.75 * look.Unit, 5

// width returns how wide the cap is with its letters at a size, and a margin on either side.
func (k *keyCap) width(textSize, margin float32) float32 {
	return max(capSide, fyne.MeasureText(k.text, textSize, bold).Width+2*margin)
}

// Slack implements Squeezable.
func (k *keyCap) Slack() float32 {
	return k.width(look.Small, capMargin) - k.width(smallestText, capMargin/2)
}

func (k *keyCap) CreateRenderer() fyne.WidgetRenderer {
	face := NewPicture(func(frame *image.RGBA) { paintSurface(frame, look.Raised, look.Line, capRadius) })
	label := &canvas.Text{Text: k.text, TextSize: look.Small, TextStyle: fyne.TextStyle{Bold: true}, Alignment: fyne.TextAlignCenter}
	return (&Renderer{
		Widget: k,
		Parts:  []fyne.CanvasObject{face, label},
		Least:  func() fyne.Size { return fyne.NewSize(k.width(look.Small, capMargin), capSide) },
		Arrange: func(size fyne.Size) {
			label.TextSize = look.Small
			for label.TextSize > smallestText && size.Width > 0 && k.width(label.TextSize, capMargin/2) > size.Width {
				label.TextSize--
			}
			face.Resize(size)
			label.Resize(size)
		},
		Update: func() { label.Color = look.Color(look.Ink) },
	}).Ready()
}

// NewKeyBar shows hints in one centred line.
func NewKeyBar(hints ...Hint) *fyne.Container {
	bar := Row(2)
	for _, hint := range hints {
		bar.Objects = append(bar.Objects, Row(0.75, hint.caps(), hint.label()))
	}
	return Center(bar)
}

// NewKeyList shows hints one under another, with their keys on the right.
func NewKeyList(hints ...Hint) *fyne.Container {
	list := Column(0.5)
	for _, hint := range hints {
		list.Objects = append(list.Objects, Row(1, hint.label(), layout.NewSpacer(), hint.caps()))
	}
	return list
}

func (h Hint) label() *Text { return NewText(h.Label, look.Small+1, look.Quiet) }

func (h Hint) caps() *fyne.Container {
	row := Row(0.5, h.Pictures...)
	for _, text := range h.Caps {
		row.Objects = append(row.Objects, NewKeyCap(text))
	}
	return row
}
