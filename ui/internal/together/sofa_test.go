package together_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/together/togethertest"
	"gridcade/ui/internal/tug"
)

func TestARoundAgainstABotIsPlayedStoredAndWatched(t *testing.T) {
	a := inLobby(t)
	a.Expect("Ann", "Keyboard", "Easy bot", "Free seat")
	refuse(t, a, "Address")
	a.Press(fyne.KeyReturn)
	awaitPlay(a)
	pullToWin(a)
	a.Expect("Rematch", "Watch the replay", "Lobby")

	rows, err := a.Store.Top(tug.Wins)
	if err != nil || len(rows) != 1 || rows[0].Name != "Ann" || rows[0].Wins != 1 {
		t.Errorf("the table has %+v, %v", rows, err)
	}
	a.Click("Watch the replay")
	refuse(t, a, "Rematch")
	a.Press(fyne.KeyEscape)
	a.Click("Lobby")
	await(a, "1 win")

	a.Chord(fyne.KeyT)
	a.Click("Last rounds…")
	a.Expect("Ann won", "Ann, Easy bot")
	a.Click("Watch")
	a.Expect("RED ROPE")
}

func TestEnterAtAResultIsARematch(t *testing.T) {
	a := inLobby(t)
	a.Press(fyne.KeyReturn)
	awaitPlay(a)
	pullToWin(a)
	a.Press(fyne.KeyReturn)
	await(a, "You are red")
	a.Expect("GREEN ROPE 100")
}

func TestTwoPeopleShareTheKeyboard(t *testing.T) {
	a := inLobby(t)
	a.Press(fyne.KeyK)
	a.Expect("Keyboard, left", "Keyboard, right")
	a.Press(fyne.KeyReturn)
	awaitPlay(a)
	a.Press(fyne.KeyW) // the first seat pulls at the second, and the third at the first
	a.Pass(time.Second / 10)
	refuse(t, a, "GREEN ROPE 100")
	a.Expect("RED ROPE 100")
	a.Press(fyne.KeyUp)
	a.Pass(time.Second / 10)
	refuse(t, a, "RED ROPE 100")
}

func TestPadsTakeSeatsAndABotsWhenNoneIsFree(t *testing.T) {
	a := inLobby(t)
	a.Plug(0).Press(gamepad.South)
	a.Plug(1).Press(gamepad.South)
	a.Expect("Gamepad 1", "Gamepad 2", "Easy bot")
	third := a.Plug(2)
	third.Press(gamepad.South)
	a.Expect("Gamepad 3")
	refuse(t, a, "Easy bot")
	third.Press(gamepad.East, gamepad.East)
	a.Expect("Tug together", "Free seat")
	refuse(t, a, "Gamepad 3")
}

func TestUnpluggingAPlayersPadPausesTheRound(t *testing.T) {
	a := inLobby(t)
	pad := a.Plug(0)
	pad.Press(gamepad.South, gamepad.Start)
	awaitPlay(a)
	a.Press(fyne.KeyRight) // so the pad is not the device in use
	pad.Unplug()
	a.Expect("Paused")
	settledText := func() string { // the bot's moves may still be on their way
		togethertest.Session(a).Presence.Settle()
		a.Frame(0)
		return a.Text()
	}
	before := settledText()
	for range 500 {
		if a.Frame(20 * time.Millisecond); settledText() != before {
			t.Fatalf("the paused round went from %s to %s", before, a.Text())
		}
	}
}

func TestAQuitRoundIsNotStored(t *testing.T) {
	a := inLobby(t)
	a.Press(fyne.KeyReturn)
	awaitPlay(a)
	a.Press(fyne.KeyEscape)
	await(a, "Tug together")
	if rounds, err := a.Store.Rounds(); len(rounds) != 0 || err != nil {
		t.Errorf("the store has %+v, %v", rounds, err)
	}
}

func TestALobbyRemembersItsOptionsAndNames(t *testing.T) {
	a := inLobby(t)
	a.Press(fyne.KeyUp, fyne.KeyRight)
	a.Expect("110 metres")
	togethertest.OpenSeat(a, 0)
	a.Type("Easy bot")
	a.Press(fyne.KeyReturn)
	a.Click("Start")
	awaitPlay(a)
	pullToWin(a)
	if rows, _ := a.Store.Top(tug.Wins); len(rows) != 1 || rows[0].Wins != 1 {
		t.Errorf("a person with a bot's name has the rows %+v", rows)
	}

	a = a.Restart()
	a.Press(fyne.KeyReturn, fyne.KeyReturn)
	a.Expect("110 metres")
	refuse(t, a, "Ann")
}

func TestRightGoesAlongTheRowOfButtons(t *testing.T) {
	a := inLobby(t)
	focus.Set(a.Button("Invite"))
	if a.Press(fyne.KeyRight); a.Focused() != a.Button("Start") {
		t.Errorf("the focus is on %T", a.Focused())
	}
}
