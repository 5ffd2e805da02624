package conquer

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/conquer"
	"gridcade/storage"
)

func (r *rig) expectRows(table storage.Table, want ...string) {
	r.t.Helper()
	rows, err := r.Store.Top(table)
	var got []string
	for _, row := range rows {
		got = append(got, fmt.Sprintf("%s %d/%d, %.0f boxes", row.Name, row.Wins, row.Games, row.Score))
	}
	if err != nil || !slices.Equal(got, want) {
		r.t.Errorf("table %s holds %q (%v), want %q", table.Name, got, err, want)
	}
}

func TestAWinIsStored(t *testing.T) {
	simulate(t, func(r *rig) {
		r.playBo(smallBoard)
		for i := range 8 {
			r.claim(conquer.Box{Row: i / 4, Col: i % 4})
		}
		r.wait(time.Second)
		r.Expect("You win!", "First to 8 boxes.")
		r.expectRows(matchTable, "Ada 1/1, 8 boxes", "Bo 0/1, 0 boxes")
		if totals, _ := r.Store.Totals(matchTable); totals != (storage.Totals{Games: 1, Ticks: 24 * 60}) {
			r.t.Errorf("the totals are %+v, want one game of 24 seconds", totals)
		}
		r.Services().Navigator.GoHome()
		r.wait(0)
		r.Expect("WINS GAMES 1 Ada 1 1 2 Bo 0 1")
	})
}

func TestATieOnTimeAndARematch(t *testing.T) {
	simulate(t, func(r *rig) {
		rival := r.playBo(smallBoard)
		r.wait(time.Minute + 2*time.Second)
		r.Expect("It's a tie", "Time is up.", "00:00")
		r.press(fyne.KeyR)
		r.wait(countdown)
		r.claimAs(rival, corner)
		r.wait(time.Minute)
		r.Expect("Bo wins")
		r.expectRows(matchTable, "Bo 1/2, 1 boxes", "Ada 0/2, 0 boxes")
	})
}

func TestTheLastPlayerLeftWins(t *testing.T) {
	simulate(t, func(r *rig) {
		r.playBo(conquer.Settings{Size: 4, Goal: conquer.Majority}).Close()
		r.wait(2 * time.Second)
		r.Expect("TIME PLAYED 00:02", "TARGET 9", "Bo dropped 0")
		r.wait(14 * time.Second)
		r.Expect("You win!", "Everyone else dropped out.")
	})
}

func TestPracticeHasATableOfItsOwnWithoutBots(t *testing.T) {
	simulate(t, func(r *rig) {
		practiceSetting.Set(r.Services().Prefs, practiceOptions{Settings: smallBoard, Bots: 2, Level: 2})
		r.press(fyne.KeyReturn)
		r.wait(countdown + time.Minute + 2*time.Second)
		r.Expect("Hard bot", "Rematch")
		r.expectRows(practiceTable, "Ada 0/1, 0 boxes")
		r.expectRows(matchTable)
		r.press(fyne.KeyReturn)
		r.Expect("You are red")
		r.press(fyne.KeyEscape)
		r.Expect("WINS GAMES 1 Ada 0 1")
	})
}

func TestPracticeRemembersItsOptions(t *testing.T) {
	simulate(t, func(r *rig) {
		r.press(fyne.KeyO, fyne.KeyRight, fyne.KeyTab, fyne.KeyLeft, fyne.KeyTab)
		r.Type("99")
		r.press(fyne.KeyReturn)
		r.wait(countdown)
		r.Expect("TARGET 72", "Easy bot")
		r.Arcade = r.Restart()
		r.Open(gameID)
		r.Expect("1 easy bot · 12 × 12")
	})
}

func TestNonsenseInTheStoredOptionsGivesTheDefaults(t *testing.T) {
	simulate(t, func(r *rig) {
		practiceSetting.Set(r.Services().Prefs, practiceOptions{Settings: smallBoard, Bots: 7, Level: 9})
		r.Services().Navigator.GoHome()
		r.Expect("3 normal bots · 8 × 8")
	})
}
