package ui

import (
	"testing"

	"fyne.io/fyne/v2/test"
)

// The hook is internal to Fyne, so this also notices if a new version renames it.
func TestNothingIsLeftForFyneToDoAsItStops(t *testing.T) {
	app := test.NewTempApp(t)
	lifecycle := app.Lifecycle().(interface {
		SetOnStoppedHookExecuted(func())
		OnStopped() func()
	})
	lifecycle.SetOnStoppedHookExecuted(func() {})
	dropStopHook(app)
	if lifecycle.OnStopped() != nil {
		t.Error("Fyne still has a job to run once its loop has stopped")
	}
}
