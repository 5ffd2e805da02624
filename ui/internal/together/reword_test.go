package together_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/internal/netplay/presence"
	"gridcade/ui"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/tug"
	"gridcade/ui/overflow"
	"gridcade/ui/snake"
	"gridcade/ui/tetris"
	"gridcade/ui/uitest"
)

// speak changes the language as the settings do, and closes them.
func speak(t *testing.T, a *uitest.Arcade, language say.Language) {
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

func TestALobbyKeepsItsGuestsInAnotherLanguage(t *testing.T) {
	a := inLobby(t)
	guest := inviteGuest(t, a)
	speak(t, a, say.Pseudo)
	a.Expect("Ann", "Bob", "Easy bot", "Free seat", "Copy ID")
	if state := guest.Advance(0); state.Phase != presence.Lobby || state.Seats[1].Name != "Easy bot" {
		t.Errorf("the guest sees %+v", state)
	}
}

func TestABotKeepsItsNameThroughItsTranslatedDialog(t *testing.T) {
	a := inLobby(t)
	speak(t, a, say.Pseudo)
	openSeat(a, 1)
	a.Press(fyne.KeyEscape)
	if name := sessionOf(a).Presence.Settle().Seats[1].Name; name != "Easy bot" {
		t.Errorf("the bot is called %q", name)
	}
}

func TestARoundItsResultAndItsReplayGoOnInAnotherLanguage(t *testing.T) {
	for _, game := range []ui.Game{tug.Game(), tetris.Game(), snake.Game(), overflow.Game(t.TempDir())} {
		t.Run(game.Title, func(t *testing.T) {
			a := lobbyOf(t, game)
			a.Press(fyne.KeyReturn)
			skipTo(a, presence.Playing)
			speak(t, a, say.Pseudo)
			a.Expect("Paused", "Resume", "Leave")
			a.Click("Resume")
			a.Pass(time.Second / 10)
			if state := sessionOf(a).Presence.Settle(); state.Phase != presence.Playing {
				t.Fatalf("the round has become %+v", state)
			}

			giveUp(a, 0)
			skipToResult(a)
			a.Expect(say.Text("%s wins", say.Message("Easy bot")))
			speak(t, a, say.English)
			a.Expect("Easy bot wins", "The last one standing.", "Rematch")
			a.Click("Watch the replay")
			speak(t, a, say.Pseudo)
			a.Expect(say.Text("%s replay", game.Title))
			a.Press(fyne.KeyEscape)
			a.Expect("The last one standing.", "Rematch")

			rounds, err := a.Store.Rounds()
			if err != nil || len(rounds) != 1 || rounds[0].Seats[1].Name != "Easy bot" {
				t.Errorf("the store has %+v, %v", rounds, err)
			}
		})
	}
}

func TestAGuestPlaysOnInAnotherLanguage(t *testing.T) {
	hal, address := hostElsewhere(t)
	a := uitest.New(t, tug.Game())
	a.Join(string(hal.ID()), address, false)
	await(a, "Hal")
	must(t, hal.Host().Start())
	awaitPlay(a)
	speak(t, a, say.Pseudo)
	a.Expect("Menu", "Leave")
	pullToWin(a)

	hal.Close()
	await(a, string(presence.ErrHostQuit))
	speak(t, a, say.English)
	a.Expect("You win!", "Hal", string(presence.ErrHostQuit))
}

func TestTheKeyBarDropsTheMovesOfAPlayerWhoIsOut(t *testing.T) {
	a := inLobby(t)
	a.Press(fyne.Key1, fyne.KeyReturn)
	skipTo(a, presence.Playing)
	a.Expect("Pull", "Pause")
	giveUp(a, 0)
	a.Pass(time.Second / 10)
	a.Expect("Pause")
	refuse(t, a, "Pull")
}

func TestAResultHasTheFocusAfterItsReplay(t *testing.T) {
	a := inLobby(t)
	pad := a.Plug(0)
	pad.Press(gamepad.Start)
	skipTo(a, presence.Playing)
	giveUp(a, 0)
	skipToResult(a)
	pad.Press(gamepad.Right, gamepad.South)
	refuse(t, a, "Rematch")
	if pad.Press(gamepad.East); a.Focused() != a.Button("Rematch") {
		t.Errorf("the focus is on %T", a.Focused())
	}
}
