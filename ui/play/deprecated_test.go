package play_test

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui"
	"gridcade/ui/internal/tally"
	"gridcade/ui/keys"
	"gridcade/ui/play"
	"gridcade/ui/uitest"
)

func TestAGameWrittenForVersion1StillPlays(t *testing.T) {
	a := uitest.New(t, uitest.Tally())
	a.Press(fyne.KeyReturn, fyne.KeyF1)
	a.Expect("Count as high as you can.", "Add A")
	a.Press(fyne.KeyEscape, fyne.KeyReturn)
	a.Down(fyne.KeyG)
	a.Pass(time.Second)

	a = a.Restart()
	a.Press(fyne.KeyReturn)
	a.Click("Continue")
	game := a.Screen().(uitest.TallyScreen)
	a.Press(fyne.KeyA, fyne.KeyP, fyne.KeyA, fyne.KeyG)
	a.Pass(time.Second)
	a.Press(fyne.KeyQ)
	game.WhenStored(func(outcome play.Outcome) { outcome.Rename(a.Shell, "New") })
	a.Settle()

	rows, err := a.Store.Top(uitest.TallyTable)
	if err != nil || len(rows) != 1 || rows[0].Name != "New" {
		t.Fatalf("stored %+v, %v", rows, err)
	}
	data, _ := a.Store.Replay(rows[0].ID)
	if want := `[[0,"+grip"],[60,"-grip"],[60,"add"],[60,"+grip"],[60,"-grip"],[120,"quit"]]`; !strings.Contains(string(data), want) {
		t.Errorf("the replay is %s, want %s", data, want)
	}
	a.Pass(time.Second)
	a.ShowScores()
	a.Settle()
	a.Press(fyne.KeyReturn, fyne.KeyReturn)
	a.Expect("Tally replay")
}

func TestTodaysGamesStillHaveTheFieldsOfVersion1(t *testing.T) {
	game := tally.Game()
	a := uitest.New(t, ui.Game{ID: game.ID, Home: game.Home, Keys: game.Keys, Tables: game.Tables})
	a.Press(fyne.KeyReturn)
	a.Screen().KeyDown(keys.Key{Position: fyne.KeyReturn, Name: fyne.KeyReturn})
	a.Settle()
	a.Press(fyne.KeyW)
	a.Frame(0)
	a.Expect("POINTS1")
	a.Press(fyne.KeyF1)
	a.Expect("Add ↑ W")
}
