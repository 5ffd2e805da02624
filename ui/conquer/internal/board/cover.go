package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridcade/ui/widgets"
)

// Under returns the board with cards over its middle, ready for a stage.
func (b *Board) Under(cards ...fyne.CanvasObject) widgets.Fitter {
	c := &covered{board: b, cards: container.NewCenter(cards...)}
	c.ExtendBaseWidget(c)
	return c
}

type covered struct {
	widget.BaseWidget
	board *Board
	cards fyne.CanvasObject
}

func (c *covered) Fit(space fyne.Size) fyne.Size { return c.board.Fit(space) }

// Children implements focus.Parent. It leaves out the board, which shows no focus.
func (c *covered) Children() []fyne.CanvasObject { return []fyne.CanvasObject{c.cards} }

func (c *covered) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(c.board, c.cards))
}
