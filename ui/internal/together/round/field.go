package round

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/internal/screen"
	"gridcade/ui/widgets"
)

// overField centres a card on the playing field, and not on that and its side panel together.
func (r *Round) overField(card fyne.CanvasObject) fyne.CanvasObject {
	if board, ok := r.board.(screen.OffCentre); ok {
		return container.New(fieldLayout{board.Field()}, widgets.Center(card))
	}
	return widgets.Center(card)
}

// countdownSlot puts the countdown high over a game, but in the very middle of a field
// with a side panel: that is between the cursors, which start towards its corners.
func (r *Round) countdownSlot() fyne.CanvasObject {
	if _, ok := r.board.(screen.OffCentre); ok {
		return r.overField(r.countdown.Card)
	}
	return widgets.Column(0, widgets.Pad(0, 9, widgets.Center(r.countdown.Card)))
}

type fieldLayout struct{ field fyne.CanvasObject }

func (fieldLayout) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (l fieldLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	middle := l.field.Position().X + l.field.Size().Width/2
	reach := min(middle, size.Width-middle)
	widgets.Place(objects[0], middle-reach, 0, 2*reach, size.Height)
}
