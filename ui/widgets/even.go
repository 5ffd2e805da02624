package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/ui/look"
)

// Even shares the width equally among the visible objects, gap units apart. Where
// that is too little for some, they take what the others can spare.
func Even(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(evenLayout{gap * look.Unit}, objects...)
}

type evenLayout struct{ gap float32 }

func (l evenLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	count := float32(countVisible(objects))
	cell := layout.NewStackLayout().MinSize(objects)
	return fyne.NewSize(max(0, count*(cell.Width+l.gap)-l.gap), cell.Height)
}

// packed is the width of the objects when each has only what it needs.
func (l evenLayout) packed(objects []fyne.CanvasObject) float32 {
	return rowLayout(l).MinSize(objects).Width
}

func (l evenLayout) slack(objects []fyne.CanvasObject) float32 {
	return l.MinSize(objects).Width - l.packed(objects) + totalSlack(objects)
}

func (l evenLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects = slices.DeleteFunc(slices.Clone(objects), func(o fyne.CanvasObject) bool { return !o.Visible() })
	share := squeezeShare(l.packed(objects)-size.Width, 0, objects)
	needs := make([]float32, len(objects))
	for i, object := range objects {
		if needs[i] = object.MinSize().Width; share > 0 {
			needs[i] -= share * Slack(object)
		}
	}
	room := size.Width - l.gap*float32(len(objects)-1)
	level, whole := equalPart(room, needs), float32(0)
	for i := range needs {
		needs[i] = max(needs[i], level)
		whole += needs[i]
	}
	var x float32
	for i, object := range objects {
		width := needs[i]
		if share == 1 && whole > 0 { // even the slack is too little
			width *= room / whole
		}
		Place(object, x, 0, width, size.Height)
		x += width + l.gap
	}
}

// equalPart divides the room that is left once those who need more than such a part are served.
func equalPart(room float32, needs []float32) float32 {
	for i, need := range slices.Backward(slices.Sorted(slices.Values(needs))) {
		if part := room / float32(i+1); need <= part {
			return part
		}
		room -= need
	}
	return 0
}
