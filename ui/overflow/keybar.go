package overflow

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// chooserPart is where the player is on the first screen.
type chooserPart int

const (
	onMaps chooserPart = iota
	onButtons
	inTopTen
)

const keyBarGap = 2

// chooserKeyBar is the first screen's hints, either side of that for Continue.
type chooserKeyBar struct {
	content     *fyne.Container
	row         *fyne.Container
	left, right *hints.Legend
	extras      []fyne.CanvasObject // shown as far as there is room
	part        chooserPart
}

func newChooserKeyBar(in *input.Layer, continueHint fyne.CanvasObject) *chooserKeyBar {
	left, right := onMaps.hints()
	b := &chooserKeyBar{left: hints.NewBar(in, input.OverflowMaps, left...), right: hints.NewBar(in, input.OverflowMaps, right...)}
	zoom, add := hints.NewBar(in, input.OverflowMaps, zoomHint), hints.NewBar(in, input.OverflowMaps, hints.Of("Add (a map)", input.AddMap))
	b.extras, b.row = []fyne.CanvasObject{zoom, add}, widgets.Row(keyBarGap, b.left, continueHint, zoom, b.right, add)
	b.content = container.New(b, widgets.Center(b.row))
	return b
}

// MinSize implements fyne.Layout.
func (b *chooserKeyBar) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, b.row.MinSize().Height)
}

// Layout implements fyne.Layout. An extra hint may cost the others half of their slack.
func (b *chooserKeyBar) Layout(objects []fyne.CanvasObject, space fyne.Size) {
	const gap = keyBarGap * look.Unit
	need := func(part fyne.CanvasObject) float32 { return part.MinSize().Width - widgets.Slack(part)/2 + gap }
	room := space.Width + gap
	for _, part := range b.row.Objects {
		if part.Visible() && !slices.Contains(b.extras, part) {
			room -= need(part)
		}
	}
	for _, extra := range b.extras {
		room -= need(extra)
		widgets.SetVisible(extra, b.part == onMaps && room >= 0)
	}
	objects[0].Resize(space)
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
		return []hints.Hint{hints.Directions("Move (the focus)"), hints.Of("Select", input.Confirm)}, []hints.Hint{leave.Brief()}
	}
	return []hints.Hint{hints.Of("Map", input.Left, input.Right), play, hints.Of("Together", input.Together).Brief()}, []hints.Hint{
		dragHint, stickHint, hints.Of("All maps", input.AllMaps), topTenHint, hints.Of("More (buttons)", input.Down).PadOnly(), leave.PadOnly(),
	}
}
