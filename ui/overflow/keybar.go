package overflow

import (
	"fyne.io/fyne/v2"

	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/widgets"
)

// chooserPart is where the player is on the first screen.
type chooserPart int

const (
	onMaps chooserPart = iota
	onButtons
	inTopTen
)

// chooserKeyBar is the first screen's hints, either side of that for Continue.
type chooserKeyBar struct {
	content     *fyne.Container
	left, right *hints.Legend
	part        chooserPart
}

func newChooserKeyBar(in *input.Layer, continueHint fyne.CanvasObject) *chooserKeyBar {
	left, right := onMaps.hints()
	b := &chooserKeyBar{left: hints.NewBar(in, input.OverflowMaps, left...), right: hints.NewBar(in, input.OverflowMaps, right...)}
	b.content = widgets.Center(widgets.Row(2, b.left, continueHint, b.right))
	return b
}

func (b *chooserKeyBar) show(part chooserPart) {
	if part == b.part {
		return
	}
	left, right := part.hints()
	b.part = part
	b.left.Set(input.OverflowMaps, left...)
	b.right.Set(input.OverflowMaps, right...)
	b.content.Refresh()
}

func (p chooserPart) hints() (left, right []hints.Hint) {
	play, leave := hints.Primary("Play"), hints.Of("Games", input.Back)
	switch p {
	case inTopTen:
		return []hints.Hint{chooseHint, selectHint, play}, []hints.Hint{hints.Of("Close", input.Back).Brief()}
	case onButtons:
		return []hints.Hint{hints.Directions("Move"), hints.Of("Select", input.Confirm)}, []hints.Hint{leave.Brief()}
	}
	return []hints.Hint{hints.Of("Map", input.Left, input.Right), play, hints.Of("Together", input.Together).Brief()}, []hints.Hint{
		dragHint, stickHint, zoomHint, hints.Of("Add (a map)", input.AddMap), hints.Of("All maps", input.AllMaps), topTenHint,
		hints.Of("More (buttons)", input.Down).PadOnly(), leave.PadOnly(),
	}
}
