package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/look"
)

// Fitter is an object with a shape of its own, such as a Board.
type Fitter interface {
	fyne.CanvasObject
	Fit(space fyne.Size) fyne.Size
}

// NewStage makes a board as large as it can be between two side panels, which
// hug it and share its height. Each side has its minimum width, and may be nil.
func NewStage(left fyne.CanvasObject, board Fitter, right fyne.CanvasObject) *fyne.Container {
	return container.New(stageLayout{left, board, right, 1}, present(left, board, right)...)
}

// NewRoomyStage is NewStage with sides that grow by up to half, into width that
// the board cannot use.
func NewRoomyStage(left fyne.CanvasObject, board Fitter, right fyne.CanvasObject) *fyne.Container {
	return container.New(stageLayout{left, board, right, 1.5}, present(left, board, right)...)
}

const stageGap = 2 * look.Unit

type stageLayout struct {
	left       fyne.CanvasObject
	board      Fitter
	right      fyne.CanvasObject
	mostGrowth float32
}

func (l stageLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	left, right := sideSize(l.left), sideSize(l.right)
	return fyne.NewSize(left.Width+right.Width, max(left.Height, right.Height))
}

func (l stageLayout) Layout(objects []fyne.CanvasObject, space fyne.Size) {
	sides := l.MinSize(objects)
	board := l.board.Fit(space.SubtractWidthHeight(sides.Width, 0))
	height := min(space.Height, max(board.Height, sides.Height))
	top := (space.Height - height) / 2

	growth := max(1, min(l.mostGrowth, (space.Width-board.Width)/max(1, sides.Width)))
	left, right := sideSize(l.left).Width*growth, sideSize(l.right).Width*growth
	x := (space.Width-left-board.Width-right)/2 + left
	Place(l.board, x, (space.Height-board.Height)/2, board.Width, board.Height)
	if l.left != nil {
		Place(l.left, x-left, top, left-stageGap, height)
	}
	if l.right != nil {
		Place(l.right, x+board.Width+stageGap, top, right-stageGap, height)
	}
}

// sideSize includes the gap to the board.
func sideSize(side fyne.CanvasObject) fyne.Size {
	if side == nil {
		return fyne.Size{}
	}
	return side.MinSize().AddWidthHeight(stageGap, 0)
}
