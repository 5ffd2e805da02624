package together_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/internal/match"
	"gridcade/internal/netplay/inputlog"
	"gridcade/internal/netplay/presence"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/screentest"
	"gridcade/ui/internal/together/togethertest"
	"gridcade/ui/internal/tug"
	"gridcade/ui/uitest"
)

// tour is screentest.Tour, knowing the words of Tug and the names of these tests.
func tour(t *testing.T, visit func(*testing.T, screentest.Look)) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		visit(t, func(a *uitest.Arcade, screen string, own ...string) {
			t.Helper()
			look(a, screen, append(own, "Ann", "Bob", "Hal", "Pull", "Grip", "Rope", "ROPE", "metres")...)
		})
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheLobbyFitsInEveryLanguage(t *testing.T) {
	tour(t, func(t *testing.T, look screentest.Look) {
		a := togethertest.Lobby(t, tug.Game())
		look(a, "sofa")
		for seat, kind := range []string{"own", "bot", "free"} {
			togethertest.OpenSeat(a, seat)
			look(a, kind+" seat")
			a.Press(fyne.KeyEscape)
		}
		must(t, togethertest.Session(a).Host.Remove(1))
		look(a, "alone")
		inviteGuest(t, a)
		look(a, "host")
		a.Press(fyne.KeyEscape)
		look(a, "ending the session")
		a.Click("Cancel")
		a.Plug(0).Press(gamepad.South)
		unplugged := a.Plug(1)
		unplugged.Press(gamepad.South)
		unplugged.Unplug()
		look(a, "gamepads")
	})
}

func TestARoundFitsInEveryLanguage(t *testing.T) {
	tour(t, func(t *testing.T, look screentest.Look) {
		a := togethertest.Lobby(t, tug.Game())
		a.Press(fyne.KeyReturn)
		togethertest.SkipTo(a, presence.Countdown)
		look(a, "countdown")
		togethertest.SkipTo(a, presence.Playing)
		look(a, "round")
		a.Press(fyne.KeyP)
		look(a, "pause")
		a.Press(fyne.KeyP)
		togethertest.GiveUp(a, 0)
		togethertest.SkipToResult(a)
		look(a, "result")
		a.Click("Watch the replay")
		look(a, "replay")
		a.Press(fyne.KeyEscape)
		a.Click("Lobby")
		a.Frame(0)

		a.Press(fyne.KeyK)
		a.Plug(0).Press(gamepad.South, gamepad.Start)
		togethertest.SkipTo(a, presence.Countdown)
		look(a, "countdown of four")
		togethertest.SkipTo(a, presence.Playing)
		togethertest.GiveUp(a, 0)
		togethertest.GiveUp(a, 2)
		togethertest.GiveUp(a, 3)
		togethertest.SkipToResult(a)
		look(a, "result of four")
		a.Chord(fyne.KeyT)
		a.Click("Last rounds…")
		look(a, "last rounds")
	})
}

func TestAGuestsScreensFitInEveryLanguage(t *testing.T) {
	tour(t, func(t *testing.T, look screentest.Look) {
		hal, address := hostElsewhere(t)
		a := uitest.New(t, tug.Game())
		a.Join(string(hal.ID()), address, false)
		await(a, "Waiting for the host to start…")
		look(a, "guest")
		must(t, hal.Host().Start())
		await(a, "You are green")
		a.Press(fyne.KeyP)
		look(a, "guest's menu")
		a.Press(fyne.KeyEscape)
		look(a, "leaving the match")
		hal.Close()
		await(a, "The session is over")
		look(a, "session over")
	})
}

func TestAWatchersScreensFitInEveryLanguage(t *testing.T) {
	tour(t, func(t *testing.T, look screentest.Look) {
		hal, address := hostElsewhere(t)
		must(t, hal.Host().SetBot(1, match.BotChoice{Kind: match.Hard}))
		must(t, hal.Host().Start())
		a := uitest.New(t, tug.Game())
		a.Await("the round", func() bool { return hal.Advance(time.Second).Phase == presence.Playing })
		a.Join(string(hal.ID()), address, true)
		await(a, "ROPE")
		look(a, "watching")
		inputlog.FollowerOf(hal).Do(0, match.Quit)
		a.Await("the result", func() bool { return hal.Advance(0).Phase == presence.Result })
		await(a, "Waiting for the host…")
		look(a, "watcher's result")
		hal.Host().Abandon()
		await(a, "Waiting for the host to start…")
		look(a, "watcher's lobby")
	})
}
