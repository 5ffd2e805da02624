// Empty is the least that a Fyne program can be: the floor for the benchmarks.
// It shows the name of the last key, so that a key's way to the screen can be timed.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "org.gridcade.Empty", Name: "Empty", Migrations: map[string]bool{"fyneDo": true}})
	window := app.New().NewWindow("Empty")
	label := widget.NewLabel("Press a key")
	window.Canvas().SetOnTypedKey(func(key *fyne.KeyEvent) { label.SetText(string(key.Name)) })
	window.SetContent(container.NewCenter(label))
	window.Resize(fyne.NewSize(960, 680))
	window.CenterOnScreen()
	window.ShowAndRun()
}
