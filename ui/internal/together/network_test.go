package together_test

import (
	"errors"
	"os"
	"testing"

	"fyne.io/fyne/v2"

	"gridcade/internal/netplay/presence"
	"gridcade/ui/internal/together"
	"gridcade/ui/internal/together/togethertest"
	"gridcade/ui/internal/tug"
	"gridcade/ui/uitest"
)

func awaitEnd(t *testing.T, a *uitest.Arcade, guest *presence.Presence, want error) {
	t.Helper()
	a.Await("the guest's end", func() bool { return guest.Advance(0).Phase == presence.Ended })
	if err := guest.State().Err; !errors.Is(err, want) {
		t.Errorf("the guest was told %q, want %q", err, want)
	}
}

func TestAHostWithGuestsIsAskedBeforeLeaving(t *testing.T) {
	a := inLobby(t)
	guest := inviteGuest(t, a)
	for _, leave := range []func(){
		func() { a.Chord(fyne.KeyQ) }, func() { a.Chord(fyne.KeyL) }, func() { a.Press(fyne.KeyEscape) },
	} {
		leave()
		a.Expect("End the session?")
		a.Click("Cancel")
	}
	a.Press(fyne.KeyEscape)
	a.Click("End session")
	awaitEnd(t, a, guest, presence.ErrHostQuit)
}

func TestTheHostRemovesAGuest(t *testing.T) {
	a := inLobby(t)
	guest := inviteGuest(t, a)
	togethertest.OpenSeat(a, 2)
	a.Click("Remove")
	awaitEnd(t, a, guest, presence.ErrRemoved)
	a.Await("the seat to be free", func() bool { return !a.Shows("Bob") })
}

func TestAGuestPlaysARoundThatDoesNotPause(t *testing.T) {
	hal, address := hostElsewhere(t)
	a := uitest.New(t, tug.Game())
	a.Join(string(hal.ID()), address, false)
	await(a, "Waiting for the host to start")
	a.Expect("Hal", "100 metres")
	if err := hal.Host().Start(); err != nil {
		t.Fatal(err)
	}
	awaitPlay(a)
	a.Press(fyne.KeyP)
	a.Expect("The match goes on")
	a.Press(fyne.KeyP, fyne.KeyEscape)
	a.Expect("Leave the match?")
	a.Click("Cancel")
	pullToWin(a)
	if winner := hal.Advance(0).Winner; winner != 1 {
		t.Errorf("the host says that seat %d won", winner)
	}
}

func TestAWatcherTakesNoSeat(t *testing.T) {
	hal, address := hostElsewhere(t)
	a := uitest.New(t, tug.Game())
	a.Join(string(hal.ID()), address, true)
	await(a, "Hal")
	if hal.Advance(0).Seats[1].Taken {
		t.Error("the watcher has a seat")
	}
}

func TestAKilledAppGetsItsSeatBack(t *testing.T) {
	hal, address := hostElsewhere(t)
	a := uitest.New(t, tug.Game())
	a.Join(string(hal.ID()), address, false)
	await(a, "Hal")
	if err := hal.Host().Start(); err != nil {
		t.Fatal(err)
	}
	awaitPlay(a)

	// What a kill leaves is the data folder as it is now, with no lock held.
	left := t.TempDir()
	if err := os.CopyFS(left, os.DirFS(a.DataDir)); err != nil {
		t.Fatal(err)
	}
	again := uitest.NewIn(t, left, tug.Game())
	again.Join(string(hal.ID()), "", false)
	awaitPlay(again)
	pullToWin(again)
}

func TestAWrongIDIsNamed(t *testing.T) {
	_, address := hostElsewhere(t)
	a := uitest.New(t, tug.Game())
	a.Join("12", address, false)
	a.Expect("That is not an ID")
	a.Join("000000", address, false)
	await(a, "That session ID is wrong")
}

func TestALobbyThatOpensInvitedShowsItsAddress(t *testing.T) {
	a := uitest.New(t, tug.Game())
	a.Press(fyne.KeyReturn)
	together.ShowLobby(a.Services(), true)
	a.Settle()
	a.Frame(0)
	a.Expect("Address, if needed: 127.0.0.1:")
}
