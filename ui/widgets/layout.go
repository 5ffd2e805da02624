// Package widgets holds the controls and displays that the games share.
//
// A focused Fyne widget silences the window's key handlers, so every control
// here passes its keys on to the input layer. Screens should use these in
// place of Fyne's own, or F1, Esc and the rest stop working while one has focus.
package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/ui/internal/focus"
	"gridcade/ui/look"
)

// Column stacks objects from the top, gap units apart. A layout.Spacer takes
// the height left over.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap*look.Unit), objects...)
}

// Row lines objects up from the left, gap units apart. A layout.Spacer takes
// the width left over.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(rowLayout{gap * look.Unit}, objects...)
}

// Pad leaves a margin around an object, in units.
func Pad(across, down float32, object fyne.CanvasObject) *fyne.Container {
	x, y := across*look.Unit, down*look.Unit
	return container.New(layout.NewCustomPaddedLayout(y, y, x, x), object)
}

// Limit keeps an object within a size, in the middle of any larger space. A
// height of 0 stands for the object's own minimum.
func Limit(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(limitLayout{width, height}, object)
}

// Center keeps an object at its minimum size in the middle, or squeezes it into a narrower space.
func Center(object fyne.CanvasObject) *fyne.Container { return Limit(0, 0, object) }

type limitLayout struct{ width, height float32 }

func (limitLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize()
}

func (l limitLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	least := objects[0].MinSize()
	width := min(size.Width, max(l.width, least.Width))
	height := min(size.Height, max(l.height, least.Height))
	Place(objects[0], (size.Width-width)/2, (size.Height-height)/2, width, height)
}

// AtLeast makes an object ask for no less than a size, so that its neighbours
// stay put when it changes.
func AtLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(atLeastLayout{layout.NewStackLayout(), fyne.NewSize(width, height)}, object)
}

type atLeastLayout struct {
	stack fyne.Layout
	least fyne.Size
}

func (l atLeastLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return l.stack.MinSize(objects).Max(l.least)
}

func (l atLeastLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	l.stack.Layout(objects, size)
}

// Place moves and resizes an object.
func Place(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

// SetVisible shows or hides an object.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
		object.Refresh() // a container does not repaint when it is shown
		if c := focus.Canvas(); c != nil {
			c.Refresh(object) // nor does anything that has never been drawn, since it has no canvas yet
		}
	default:
		object.Hide()
	}
}

func countVisible(objects []fyne.CanvasObject) int {
	count := 0
	for _, object := range objects {
		if object.Visible() {
			count++
		}
	}
	return count
}
