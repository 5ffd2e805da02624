package conquer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/ui/look"
)

// beside gives middle the width that left and right leave, gap units from each.
// Either of those may be nil.
func beside(gap float32, left, middle, right fyne.CanvasObject) *fyne.Container {
	const bordersOwnGap = 4
	padding, parts := layout.CustomPaddedLayout{}, []fyne.CanvasObject{}
	if left != nil {
		padding.LeftPadding, parts = gap*look.Unit-bordersOwnGap, append(parts, left)
	}
	inner := container.New(&padding, middle)
	parts = append(parts, inner)
	if right != nil {
		padding.RightPadding, parts = gap*look.Unit-bordersOwnGap, append(parts, right)
	}
	return container.New(layout.NewBorderLayout(nil, nil, left, right), parts...)
}
