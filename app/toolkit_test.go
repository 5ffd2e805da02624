package app

import (
	"errors"
	"log"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func TestOnlyFynesHarmlessErrorsAreDropped(t *testing.T) {
	var printed strings.Builder
	defer log.SetOutput(log.Writer())
	log.SetOutput(&fyneLog{out: &printed})

	fyne.LogError("failed to watch theme settings", errors.New("no bus"))
	if printed.Len() > 0 {
		t.Errorf("a harmless error printed %q", &printed)
	}
	fyne.LogError("Failed to draw", errors.New("no memory"))
	if got := printed.String(); strings.Count(got, "\n") != 3 || !strings.Contains(got, "no memory") {
		t.Errorf("a real error printed %q, want it with its cause and place", got)
	}
}
