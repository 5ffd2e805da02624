package scores

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/storage"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/focus"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// showList opens a dialog of games or rounds, or says why there are none.
func (s *Screen) showList(title string, rows []fyne.CanvasObject, ifEmpty string) {
	if len(rows) == 0 {
		s.Dialogs.ShowMessage(title, ifEmpty)
		return
	}
	list := widgets.Column(1, rows...)
	scroll := container.NewVScroll(widgets.Pad(0.5, 0.5, list))
	s.Dialogs.Show(dialog.Dialog{Title: title, Content: widgets.AtLeast(dialog.ReadingSize.Width, dialog.ReadingSize.Height, scroll)})
	focus.Start(list)
}

func newListRow(emblem fyne.CanvasObject, title, detail string, row storage.Row, actions []widgets.RowAction) fyne.CanvasObject {
	buttons := widgets.Row(1)
	for _, action := range actions {
		button := widgets.NewButton(action.Name, action.Icon, func() { action.Do(row) })
		button.Hidden = !row.HasReplay
		buttons.Add(button)
	}
	words := widgets.Column(0, widgets.NewHeading(title, look.Body).Shortened(), widgets.NewCaption(detail).Shortened())
	return widgets.Beside(1.5, emblem, words, buttons)
}
