package join_test

import (
	"fmt"
	"net"
	"testing"

	"fyne.io/fyne/v2"

	"gridcade/internal/netplay/discovery"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screentest"
	"gridcade/ui/internal/together/join"
	"gridcade/ui/internal/tug"
	"gridcade/ui/uitest"
)

const id = "7KQ2MX"

var hosts = []discovery.Host{
	{Name: "Hal", Game: "tug", Hint: "7", FreeSeats: 3}, {Name: "Player 0", Game: "tug", FreeSeats: 1}, {Name: "Hal", Game: "chess"},
}

// silentHost takes calls and never answers.
func silentHost(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener.Addr().String()
}

func TestJoiningFitsInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := uitest.New(t, tug.Game())
		navigator := a.Services().Navigator
		navigator.ShowJoin()
		look(a, "join", id)
		join.Hear(navigator.Current(), hosts...)
		a.Frame(0)
		a.Press(fyne.KeyTab, fyne.KeyTab, fyne.KeyTab, fyne.KeyTab, fyne.KeyReturn)
		a.Expect(say.Text("Ask %s for the rest of the ID.", "Hal"))
		look(a, "nearby", "Hal")
		for i, err := range []error{
			wire.ErrSessionID, presence.ErrAddress, presence.ErrNotFound, presence.ErrUnreachable, presence.ErrWrongID,
			presence.ErrFull, presence.ErrStarted, presence.ErrRefused, presence.ErrHostQuit, presence.ErrLost,
			presence.ErrNonsense, presence.ErrRemoved, presence.ErrUnknownGame, presence.ErrNoWatching,
		} {
			join.Refuse(navigator.Current(), err)
			look(a, fmt.Sprint("refusal ", i), "Hal", id)
		}
		a.Join(id, silentHost(t), true)
		a.Plug(0).Press(gamepad.Down)
		look(a, "calling", id)
	})
}

func TestTheFormAndItsAttemptGoOnInAnotherLanguage(t *testing.T) {
	defer say.Use(say.English)
	a, address := uitest.New(t, tug.Game()), silentHost(t)
	a.Join(id, address, false)
	join.Hear(a.Services().Navigator.Current(), hosts...)
	prefs.Language.Set(a.Services().Prefs, say.Pseudo)
	a.Frame(0)
	if a.Services().Dialogs.CloseAll(); say.Current() != say.Pseudo {
		t.Fatalf("the arcade speaks %s", say.Current())
	}
	a.Expect(id, address, "Session ID", "Calling the host…", "Cancel", "Hal", "no free seat")
}
