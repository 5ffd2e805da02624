package ui_test

import (
	"testing"

	"gridcade/ui/internal/screentest"
	"gridcade/ui/internal/tally"
	"gridcade/ui/uitest"
)

func TestTheArcadesScreensFitInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := uitest.New(t, tally.Game())
		look(a, "launcher")
		a.Click("Settings")
		look(a, "settings")
	})
}
