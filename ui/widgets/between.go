package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/ui/look"
)

// Sandwich gives middle the height that top and bottom leave, gap units from
// each. Either of those may be nil.
func Sandwich(gap float32, top, middle, bottom fyne.CanvasObject) *fyne.Container {
	return container.New(sandwichLayout{between{gap * look.Unit, top, middle, bottom}}, present(top, middle, bottom)...)
}

// Beside gives middle the width that left and right leave, gap units from each.
// Either of those may be nil.
func Beside(gap float32, left, middle, right fyne.CanvasObject) *fyne.Container {
	return container.New(besideLayout{between{gap * look.Unit, left, middle, right}}, present(left, middle, right)...)
}

// between is Fyne's border layout along one axis, but with a gap of our own and
// with Tab following the order of reading.
type between struct {
	gap                   float32
	before, middle, after fyne.CanvasObject
}

func (b between) arrange(length float32, need func(fyne.CanvasObject) float32, place func(o fyne.CanvasObject, at, length float32)) {
	from, to := float32(0), length
	if b.before != nil && b.before.Visible() {
		own := need(b.before)
		place(b.before, 0, own)
		from = own + b.gap
	}
	if b.after != nil && b.after.Visible() {
		own := need(b.after)
		place(b.after, to-own, own)
		to -= own + b.gap
	}
	place(b.middle, from, to-from)
}

type sandwichLayout struct{ between }

func (l sandwichLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewCustomPaddedVBoxLayout(l.gap).MinSize(objects)
}

func (l sandwichLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	l.arrange(size.Height, func(o fyne.CanvasObject) float32 { return o.MinSize().Height },
		func(o fyne.CanvasObject, y, height float32) { Place(o, 0, y, size.Width, height) })
}

type besideLayout struct{ between }

func (l besideLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return layout.NewCustomPaddedHBoxLayout(l.gap).MinSize(objects)
}

func (besideLayout) slack(objects []fyne.CanvasObject) float32 { return totalSlack(objects) }

func (l besideLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	share := squeezeShare(l.MinSize(objects).Width-size.Width, 0, objects)
	need := func(o fyne.CanvasObject) float32 {
		if share == 0 {
			return o.MinSize().Width
		}
		return o.MinSize().Width - share*Slack(o)
	}
	l.arrange(size.Width, need, func(o fyne.CanvasObject, x, width float32) { Place(o, x, 0, width, size.Height) })
}

func present(objects ...fyne.CanvasObject) []fyne.CanvasObject {
	return slices.DeleteFunc(objects, func(object fyne.CanvasObject) bool { return object == nil })
}
