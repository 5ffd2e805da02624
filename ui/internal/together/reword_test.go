package together_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/internal/netplay/presence"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/together/togethertest"
	"gridcade/ui/internal/tug"
	"gridcade/ui/uitest"
)

func TestALobbyKeepsItsGuestsInAnotherLanguage(t *testing.T) {
	a := inLobby(t)
	guest := inviteGuest(t, a)
	togethertest.Speak(t, a, say.Pseudo)
	a.Expect("Ann", "Bob", "Easy bot", "Free seat", "Copy ID")
	if state := guest.Advance(0); state.Phase != presence.Lobby || state.Seats[1].Name != "Easy bot" {
		t.Errorf("the guest sees %+v", state)
	}
}

func TestABotKeepsItsNameThroughItsTranslatedDialog(t *testing.T) {
	a := inLobby(t)
	togethertest.Speak(t, a, say.Pseudo)
	togethertest.OpenSeat(a, 1)
	a.Press(fyne.KeyEscape)
	if name := togethertest.Session(a).Presence.Settle().Seats[1].Name; name != "Easy bot" {
		t.Errorf("the bot is called %q", name)
	}
}

func TestARoundItsResultAndItsReplayGoOnInAnotherLanguage(t *testing.T) {
	togethertest.CheckRewording(t, tug.Game())
}

func TestAGuestPlaysOnInAnotherLanguage(t *testing.T) {
	hal, address := hostElsewhere(t)
	a := uitest.New(t, tug.Game())
	a.Join(string(hal.ID()), address, false)
	await(a, "Hal")
	must(t, hal.Host().Start())
	awaitPlay(a)
	togethertest.Speak(t, a, say.Pseudo)
	a.Expect("Menu", "Leave")
	pullToWin(a)

	hal.Close()
	await(a, string(presence.ErrHostQuit))
	togethertest.Speak(t, a, say.English)
	a.Expect("You win!", "Hal", string(presence.ErrHostQuit))
}

func TestTheKeyBarDropsTheMovesOfAPlayerWhoIsOut(t *testing.T) {
	a := inLobby(t)
	a.Press(fyne.Key1, fyne.KeyReturn)
	togethertest.SkipTo(a, presence.Playing)
	a.Expect("Pull", "Pause")
	togethertest.GiveUp(a, 0)
	a.Pass(time.Second / 10)
	a.Expect("Pause")
	refuse(t, a, "Pull")
}

func TestAResultHasTheFocusAfterItsReplay(t *testing.T) {
	a := inLobby(t)
	pad := a.Plug(0)
	pad.Press(gamepad.Start)
	togethertest.SkipTo(a, presence.Playing)
	togethertest.GiveUp(a, 0)
	togethertest.SkipToResult(a)
	pad.Press(gamepad.Right, gamepad.South)
	refuse(t, a, "Rematch")
	if pad.Press(gamepad.East); a.Focused() != a.Button("Rematch") {
		t.Errorf("the focus is on %T", a.Focused())
	}
}
