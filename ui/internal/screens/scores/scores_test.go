package scores_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"gridcade/storage"
	"gridcade/ui/internal/tally"
	"gridcade/ui/uitest"
)

func TestTheLegendFollowsTheFocus(t *testing.T) {
	a := uitest.New(t, tally.Game())
	if _, err := a.Store.Add(tally.Table, storage.Result{Score: 1, Ranked: true}, nil); err != nil {
		t.Fatal(err)
	}
	a.Click("Scores")
	a.Press(fyne.KeyReturn)
	a.Frame(0)
	if a.Expect("Move", "Choose"); a.Shows("Replays") {
		t.Error("the legend still speaks of browsing")
	}
	a.Press(fyne.KeyEscape)
	a.Frame(0)
	a.Expect("Replays")
}
