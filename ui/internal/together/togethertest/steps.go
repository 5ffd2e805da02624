// Package togethertest takes any game through its lobby and a round, for that game's tests.
package togethertest

import (
	"slices"
	"testing"
	"time"

	"gridcade/internal/match"
	"gridcade/internal/netplay/inputlog"
	"gridcade/internal/netplay/presence"
	"gridcade/ui"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/together"
	"gridcade/ui/internal/together/lobby"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/uitest"
)

// Lobby starts an arcade at a game's lobby, with Ann and an easy bot in it.
func Lobby(t *testing.T, game ui.Game) *uitest.Arcade {
	a := uitest.New(t, game)
	a.Services().Prefs.SetPlayerName("Ann")
	a.Open(game.ID)
	a.Services().Navigator.ShowLobby()
	a.Settle()
	return a
}

// Session returns the session that the arcade shows.
func Session(a *uitest.Arcade) *session.Session {
	return together.SessionOf(a.Services().Navigator.Current())
}

// OpenSeat clicks a seat's card.
func OpenSeat(a *uitest.Arcade, seat int) {
	slices.Collect(uitest.Visible[*lobby.SeatCard](a))[seat].Tapped(nil)
	a.Settle()
}

// SkipTo takes long frames to a phase of a round whose time passes by frames.
func SkipTo(a *uitest.Arcade, phase presence.Phase) {
	a.Await("the next phase", func() bool {
		Session(a).Presence.Settle()
		a.Frame(time.Second / 4)
		return Session(a).State.Phase == phase
	})
}

// GiveUp puts a local seat out.
func GiveUp(a *uitest.Arcade, seat int) {
	inputlog.FollowerOf(Session(a).Presence).Do(seat, match.Quit)
}

// SkipToResult waits for the card that ends a round.
func SkipToResult(a *uitest.Arcade) {
	SkipTo(a, presence.Result)
	a.Await("the result's card", func() bool {
		a.Frame(time.Second / 4)
		return a.Button("Rematch") != nil
	})
}

// Speak changes the language as the settings do, and closes them.
func Speak(t *testing.T, a *uitest.Arcade, language say.Language) {
	t.Helper()
	t.Cleanup(func() { say.Use(say.English) })
	a.Services().Navigator.ShowSettings()
	prefs.Language.Set(a.Services().Prefs, language)
	a.Frame(0)
	a.Settle()
	if say.Current() != language {
		t.Fatalf("the arcade speaks %s", say.Current())
	}
	a.Services().Dialogs.CloseAll()
	a.Frame(0)
}
