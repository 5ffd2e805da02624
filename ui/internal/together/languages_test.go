package together_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/internal/match"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/inputlog"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wiretest"
	"gridcade/ui"
	"gridcade/ui/conquer"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screentest"
	"gridcade/ui/internal/stepper"
	"gridcade/ui/internal/together"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/internal/tug"
	"gridcade/ui/overflow"
	"gridcade/ui/snake"
	"gridcade/ui/tetris"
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

func lobbyOf(t *testing.T, game ui.Game) *uitest.Arcade {
	a := uitest.New(t, game)
	a.Services().Prefs.SetPlayerName("Ann")
	a.Open(game.ID)
	a.Services().Navigator.ShowLobby()
	a.Settle()
	return a
}

func sessionOf(a *uitest.Arcade) *session.Session {
	return together.SessionOf(a.Services().Navigator.Current())
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// skipTo takes long frames to a phase of a round whose time passes by frames.
func skipTo(a *uitest.Arcade, phase presence.Phase) {
	a.Await("the next phase", func() bool {
		sessionOf(a).Presence.Settle()
		a.Frame(time.Second / 4)
		return sessionOf(a).State.Phase == phase
	})
}

// giveUp puts a local seat out.
func giveUp(a *uitest.Arcade, seat int) {
	inputlog.FollowerOf(sessionOf(a).Presence).Do(seat, match.Quit)
}

func skipToResult(a *uitest.Arcade) {
	skipTo(a, presence.Result)
	a.Await("the result's card", func() bool {
		a.Frame(time.Second / 4)
		return a.Button("Rematch") != nil
	})
}

func TestTheLobbyFitsInEveryLanguage(t *testing.T) {
	tour(t, func(t *testing.T, look screentest.Look) {
		a := lobbyOf(t, tug.Game())
		look(a, "sofa")
		for seat, kind := range []string{"own", "bot", "free"} {
			openSeat(a, seat)
			look(a, kind+" seat")
			a.Press(fyne.KeyEscape)
		}
		must(t, sessionOf(a).Host.Remove(1))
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

func TestEachGamesLobbyFitsInEveryLanguage(t *testing.T) {
	const world = "fourcourt" // a file's name
	tour(t, func(t *testing.T, look screentest.Look) {
		for _, game := range []ui.Game{tetris.Game(), snake.Game(), overflow.Game(t.TempDir()), conquer.Game()} {
			a := lobbyOf(t, game)
			s, name := sessionOf(a), string(game.ID)
			look(a, name+" lobby", world)
			a.Press(fyne.KeyK)
			must(t, s.Host.SetBot(host.AnySeat, match.BotChoice{Kind: match.Easy}))
			for _, option := range s.Game.Matches.SeatOptions {
				s.SetSeatOptions(0, option.Step(s.State.Seats[0].Options.JSON(), -1))
			}
			a.Press(fyne.KeyI)
			look(a, name+" lobby of four", world)
			openSeat(a, 1)
			look(a, name+" seat")
			a.Press(fyne.KeyEscape)
			s.Unseat(2)
			a.Plug(0).Press(gamepad.South)
			look(a, name+" lobby with a gamepad", world)
			a.Close()
		}
	})
}

func TestEjectingOldClientsFitsInEveryLanguage(t *testing.T) {
	tour(t, func(t *testing.T, look screentest.Look) {
		a := lobbyOf(t, conquer.Game())
		s := sessionOf(a)
		must(t, s.Host.AdmitOldClients(true, false))
		for seat := 2; seat < match.MaxSeats; seat++ {
			conn, err := s.Host.Dial(t.Context())
			must(t, err)
			wiretest.New(t, conn)
			await(a, say.Text("Player %d", seat))
			look(a, "old client")
			focus.Set(uitest.Find[*stepper.Stepper](a))
			a.Press(fyne.KeyRight)
			look(a, "ejecting")
			a.Click("Cancel")
		}
	})
}

func TestARoundFitsInEveryLanguage(t *testing.T) {
	tour(t, func(t *testing.T, look screentest.Look) {
		a := lobbyOf(t, tug.Game())
		a.Press(fyne.KeyReturn)
		skipTo(a, presence.Countdown)
		look(a, "countdown")
		skipTo(a, presence.Playing)
		look(a, "round")
		a.Press(fyne.KeyP)
		look(a, "pause")
		a.Press(fyne.KeyP)
		giveUp(a, 0)
		skipToResult(a)
		look(a, "result")
		a.Click("Watch the replay")
		look(a, "replay")
		a.Press(fyne.KeyEscape)
		a.Click("Lobby")
		a.Frame(0)

		a.Press(fyne.KeyK)
		a.Plug(0).Press(gamepad.South, gamepad.Start)
		skipTo(a, presence.Countdown)
		look(a, "countdown of four")
		skipTo(a, presence.Playing)
		giveUp(a, 0)
		giveUp(a, 2)
		giveUp(a, 3)
		skipToResult(a)
		look(a, "result of four")
		a.Chord(fyne.KeyT)
		a.Click("Last rounds…")
		look(a, "last rounds")
	})
}

func TestABotProgramsFailureIsTranslated(t *testing.T) {
	tour(t, func(t *testing.T, look screentest.Look) {
		a := lobbyOf(t, tetris.Game())
		t.Chdir(t.TempDir())
		s, missing := sessionOf(a), filepath.Join("1", "2")
		must(t, s.Host.SetBot(1, match.BotChoice{Kind: s.Game.Matches.Network().Bots.Program, Path: missing}))
		a.Press(fyne.KeyReturn)
		skipToResult(a)
		cause, _, _ := strings.Cut(say.Cause(s.State.Seats[1].Failure), ":")
		a.Expect(cause)
		look(a, "a bot program's failure")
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
