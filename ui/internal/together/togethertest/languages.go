package togethertest

import (
	"testing"
	"time"

	"gridcade/internal/match"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/presence"
	"gridcade/ui"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screentest"
)

// TourLobby checks a game's lobby in every language. Own is any text there that is not the catalogue's.
func TourLobby(t *testing.T, game func() ui.Game, own ...string) {
	own = append(own, "Ann")
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := Lobby(t, game())
		s := Session(a)
		look(a, "lobby", own...)
		a.Click("Share the keyboard")
		s.Report(s.Host.SetBot(host.AnySeat, match.BotChoice{Kind: match.Easy}))
		a.Click("Invite")
		for _, option := range s.Game.Matches.SeatOptions {
			s.SetSeatOptions(0, option.Step(s.State.Seats[0].Options.JSON(), -1))
		}
		look(a, "lobby of four", own...)
		OpenSeat(a, 1)
		look(a, "a bot's seat", own...)
		a.Click("Close")
		s.Unseat(2)
		a.Plug(0).Press(gamepad.South)
		look(a, "lobby with a gamepad", own...)
	})
}

// CheckRewording changes the language in a round, at its result and in its replay.
// The game must have match.Rules.
func CheckRewording(t *testing.T, game ui.Game) {
	a := Lobby(t, game)
	Speak(t, a, "de")
	before := say.Text("Easy bot")
	a.Click("Start")
	SkipTo(a, presence.Playing)
	if Speak(t, a, say.Pseudo); a.Shows(before) {
		t.Errorf("the bot is still called %q", before)
	}
	a.Expect("Paused", "Resume", "Leave")
	a.Click("Resume")
	a.Pass(time.Second / 10)
	if state := Session(a).Presence.Settle(); state.Phase != presence.Playing {
		t.Fatalf("the round has become %+v", state)
	}

	GiveUp(a, 0)
	SkipToResult(a)
	a.Expect(say.Text("%s wins", say.Message("Easy bot")))
	Speak(t, a, say.English)
	a.Expect("Easy bot wins", "The last one standing.", "Rematch")
	a.Click("Watch the replay")
	Speak(t, a, say.Pseudo)
	a.Expect(say.Text("%s replay", game.Title))
	a.Click("Back")
	a.Expect("The last one standing.", "Rematch")

	rounds, err := a.Store.Rounds()
	if err != nil || len(rounds) != 1 || rounds[0].Seats[1].Name != "Easy bot" {
		t.Errorf("the store has %+v, %v", rounds, err)
	}
}
