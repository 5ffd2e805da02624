// Package settings is the dialog in which everything is set. Each change applies at once.
package settings

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/dialog"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

// Services is what the settings dialog needs.
type Services struct {
	Dialogs *dialog.Stack
	Input   *input.Layer
	Prefs   *prefs.Prefs
	Speaker *sound.Speaker
	Tasks   *background.Tasks
	DataDir string
	Games   screen.Catalog
}

// Show opens the dialog. Present is the game that is showing, or "" for none.
func Show(s Services, present games.ID) {
	general := newGeneralPage(s.Prefs, s.Speaker)
	pages := container.NewStack(general.content)
	tabs := []widgets.Option[fyne.CanvasObject]{{Label: "General", Value: general.content}}
	for _, game := range s.Games {
		if game.Settings != nil {
			page := game.Settings(s.Prefs)
			page.Hide()
			pages.Add(page)
			tabs = append(tabs, widgets.Option[fyne.CanvasObject]{Label: game.Title, Value: page})
		}
	}
	choice := widgets.NewChoice(tabs, tabs[0].Value, func(chosen fyne.CanvasObject) {
		for _, page := range pages.Objects {
			widgets.SetVisible(page, page == chosen)
		}
	})

	const width, height = 60 * look.Unit, 49 * look.Unit
	s.Dialogs.Show(dialog.Dialog{
		Title:   "Settings",
		Content: widgets.Sandwich(2, choice, widgets.AtLeast(width, height, pages), nil),
		Hints:   hints.NewBar(s.Input, input.Dialogs, hints.Of("Page", input.PreviousPage, input.NextPage), hints.Of("Close", input.Back)),
		Frame:   func(time.Duration) { general.follow() },
		Press: func(event input.Event) bool {
			by := map[input.Command]int{input.PreviousPage: -1, input.NextPage: 1}[event.Command]
			if by != 0 {
				focus.Set(choice)
				choice.Step(by)
			}
			return by != 0
		},
	})
	focus.Set(choice)
}
