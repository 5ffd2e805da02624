package snake

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
)

func TestAnArenaTellsEachDeathAndIsWatchedAgain(t *testing.T) {
	a := openForm(t)
	a.Services().Prefs.SetPlayerName("Ada")
	a.Press(fyne.KeyF3)
	a.Expect("Snake together", "25 × 19", "Easy bot")
	a.Press(fyne.KeyReturn)
	a.Pass(time.Second)
	a.Expect("YOU", "Steer", "03:00")
	a.Down(fyne.KeyUp) // held as the round starts
	a.Await("the result", func() bool {
		a.Frame(20 * time.Millisecond)
		return a.Shows("Easy bot wins")
	})
	a.Up(fyne.KeyUp)
	a.Expect("Ada hit the wall")

	a.Pass(time.Second)
	a.Press(fyne.KeyF2)
	a.Await("the replay", func() bool { return a.Shows("Snake replay") })
	if a.Shows("Hit the wall") {
		t.Error("the replay starts with a death")
	}
	a.Press(fyne.KeyEnd)
	a.Frame(0)
	a.Expect("Hit the wall")
}
