package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
)

// Squeezable is an object that still reads well at less than its minimum width.
// That is how a layout made for English holds a longer language.
type Squeezable interface {
	// Slack returns how much of its minimum width it can give up.
	Slack() float32
}

// Slack returns how much of its minimum width an object, or all that it holds, can give up.
func Slack(object fyne.CanvasObject) float32 {
	if squeezable, ok := object.(Squeezable); ok {
		return squeezable.Slack()
	}
	holder, ok := object.(*fyne.Container)
	if !ok || !holder.Visible() {
		return 0
	}
	if l, ok := holder.Layout.(squeezingLayout); ok {
		return l.slack(holder.Objects)
	}
	var widest, tightest float32
	for _, part := range holder.Objects {
		if part.Visible() {
			width := part.MinSize().Width
			widest, tightest = max(widest, width), max(tightest, width-Slack(part))
		}
	}
	return widest - tightest
}

// squeezingLayout sets objects side by side. Any other is as tight as its tightest object.
type squeezingLayout interface {
	slack(objects []fyne.CanvasObject) float32
}

func totalSlack(objects []fyne.CanvasObject) (sum float32) {
	for _, object := range objects {
		if object.Visible() {
			sum += Slack(object)
		}
	}
	return sum
}

// rowLayout is Fyne's own, until the row is too narrow. Then each object and each
// gap gives up the same share of its slack.
type rowLayout struct{ gap float32 }

func (l rowLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewCustomPaddedHBoxLayout(l.gap).MinSize(objects)
}

func (l rowLayout) gapSlack(objects []fyne.CanvasObject) float32 {
	return l.gap / 2 * float32(max(0, countVisible(objects)-1))
}

func (l rowLayout) slack(objects []fyne.CanvasObject) float32 {
	return totalSlack(objects) + l.gapSlack(objects)
}

func (l rowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	share := squeezeShare(l.MinSize(objects).Width-size.Width, l.gapSlack(objects), objects)
	if share == 0 {
		layout.NewCustomPaddedHBoxLayout(l.gap).Layout(objects, size)
		return
	}
	var x float32
	for _, object := range objects {
		if _, spacer := object.(layout.SpacerObject); object.Visible() && !spacer {
			width := object.MinSize().Width - share*Slack(object)
			Place(object, x, 0, width, size.Height)
			x += width + l.gap*(1-share/2)
		}
	}
}

// squeezeShare returns how much of their slack some objects must give up, from 0 to 1,
// to make up for a lack of width.
func squeezeShare(lack, slack float32, objects []fyne.CanvasObject) float32 {
	const rounding = 0.01
	if lack < rounding {
		return 0
	}
	return lack / max(lack, slack+totalSlack(objects))
}

// marginLayout leaves a margin on either side of a centred text, and gives up half of that when squeezed.
type marginLayout struct{ margin float32 }

func (l marginLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().AddWidthHeight(2*l.margin, 0)
}

func (l marginLayout) slack(objects []fyne.CanvasObject) float32 {
	return l.margin + totalSlack(objects)
}

func (l marginLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	Place(objects[0], l.margin/2, 0, size.Width-l.margin, size.Height)
}
