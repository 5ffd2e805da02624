package client

import (
	"strings"
	"testing"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/protocol"
)

func TestASessionFromLobbyToLobby(t *testing.T) {
	simulate(t, func(s *fixture) {
		server := s.answer("JOIN 7KQ2MX Ann")
		server.Say("MOTD hello", "accept 1\r", "TOKEN t", "PLAYER 0 Bob B.", "PLAYER 1 Ann", "PLAYER 2 Cy", "LEFT 2", "PING", "HOLD 0 0 0")
		server.Hears("PONG")
		if state := s.sees(); state.Phase != Lobby || state.Me != 1 || state.Seats[0].Name != "Bob B." || state.Seats[2].Taken {
			s.t.Errorf("in the lobby: %+v", state)
		}
		s.Press(boxA)
		server.Hears()
		server.Say("COUNT 3", "START 6 18 90", "LEFT 0")
		state := s.sees()
		if state.Board.Size() != 6 || state.Target != 18 || time.Until(state.Deadline) != 90*time.Second {
			s.t.Errorf("in play: %+v", state)
		}
		if bob := state.Seats[0]; !bob.Taken || !bob.InMatch || bob.Connected {
			s.t.Errorf("after his drop, Bob is %+v", bob)
		}
		server.Say("WIN -1")
		first := s.sees()
		if first.Phase != Result || first.Winner != conquer.Nobody || first.MissedEnd {
			s.t.Errorf("at the result: %+v", first)
		}
		server.Say("LOBBY")
		if state := s.sees(); state.Phase != Lobby || state.Seats[0].Taken || !state.Seats[1].Taken {
			s.t.Errorf("back in the lobby: %+v", state)
		}
		server.Say("START 4 8 0", "WIN 1")
		if second := s.sees(); second.MatchKey == first.MatchKey || !second.Deadline.IsZero() {
			s.t.Errorf("after the rematch: %+v", second)
		}
		s.reported(Joined, Joined, Left, Counted, Started, Left, Finished, Started, Finished)
		server.Say("BYE")
		s.endsWith(ErrHostQuit)
	})
}

func TestEachRefusalHasItsOwnMessage(t *testing.T) {
	for answer, want := range map[string]Error{
		"REJECT sid":     ErrWrongID,
		"reject FULL":    ErrFull,
		"REJECT started": ErrStarted,
		"REJECT moody":   ErrRefused,
		"BYE":            ErrHostQuit,
		"ACCEPT 9":       ErrNonsense,
	} {
		simulate(t, func(s *fixture) {
			s.answer("JOIN 7KQ2MX Ann").Say(answer)
			s.endsWith(want)
		})
	}
	simulate(t, func(s *fixture) { s.endsAfter(5*time.Second, ErrUnreachable) })
	simulate(t, func(s *fixture) {
		s.answer("JOIN 7KQ2MX Ann").Close()
		s.endsWith(ErrUnreachable)
	})
}

func TestNonsenseEndsTheConnection(t *testing.T) {
	for _, line := range []string{"CLAIM 8 0 0", "HOLD 0 -1 0", "HOLD 0 0 4", "WIN 7", "START 1000 1 0", strings.Repeat("x", 300)} {
		simulate(t, func(s *fixture) {
			s.game().Say(line)
			s.endsWith(ErrNonsense)
		})
	}
}

func TestAFloodingServerIsReadSlowly(t *testing.T) {
	simulate(t, func(s *fixture) {
		server, start := s.game(), time.Now()
		server.Send(strings.Repeat("LEFT 3\n", 7200))
		if took := time.Since(start); took < time.Second {
			s.t.Errorf("read the flood in %v", took)
		}
	})
}

func TestRejoinsAfterSilence(t *testing.T) {
	simulate(t, func(s *fixture) {
		s.game().HearsAfter(10*time.Second, "(closed)")
		if !s.sees().Rejoining {
			s.t.Error("the drop does not show")
		}
		server := s.answer("REJOIN secret")
		server.Say("ACCEPT 1", "TOKEN secret", "PLAYER 0 Bob", "PLAYER 1 Ann", "START 8 32 290", "CLAIM 1 2 0", "HOLD 3 4 0")
		if state := s.sees(); state.Rejoining || state.Board.Owner(boxA) != 0 || state.Holder(boxB) != 0 {
			s.t.Errorf("after rejoining: %+v", state)
		}
		s.reported(Held) // old claims make no noise
		server.Say("CLAIM 3 4 0")
		s.reported(Claimed)
	})
}

func TestAMissedResultIsReportedOnce(t *testing.T) {
	simulate(t, func(s *fixture) {
		server := s.game()
		for range 2 {
			server.Close()
			server = s.answer("REJOIN secret")
			server.Say("ACCEPT 1", "TOKEN secret", "PLAYER 0 Bob", "PLAYER 1 Ann", "WIN 0")
		}
		s.reported(Finished)
		if state := s.sees(); state.Winner != 0 || !state.MissedEnd {
			s.t.Errorf("at the result: %+v", state)
		}
	})
}

func TestAMissedLobbyIsNoticed(t *testing.T) {
	simulate(t, func(s *fixture) {
		round := protocol.FirstRound()
		token := round.NewToken()
		server := s.answer("JOIN 7KQ2MX Ann")
		server.Say("ACCEPT 0", "TOKEN "+token, "PLAYER 0 Ann", "START 8 32 0", "WIN 0")
		server.Close()
		server = s.answer("REJOIN " + token)
		server.Say("ACCEPT 0", "TOKEN "+round.Next().NewToken(), "PLAYER 0 Ann")
		if phase := s.sees().Phase; phase != Lobby {
			s.t.Errorf("in phase %d", phase)
		}
		server.Say("START 8 32 0", "WIN 0")
		if key := s.sees().MatchKey; key != round.Next().String() {
			s.t.Errorf("the match is called %q, want %q", key, round.Next())
		}
	})
}

func TestJoinsAnewWhenItsSeatIsGone(t *testing.T) {
	simulate(t, func(s *fixture) {
		s.game().Close()
		s.answer("REJOIN secret").Say("REJECT token")
		s.answer("JOIN 7KQ2MX Ann").Say("ACCEPT 2", "TOKEN other", "PLAYER 2 Ann")
		if state := s.sees(); state.Phase != Lobby || state.Me != 2 || state.Seats[1].Taken {
			s.t.Errorf("after joining again: %+v", state)
		}
	})
}

func TestGivesUpAfterThirtySeconds(t *testing.T) {
	simulate(t, func(s *fixture) {
		server := s.game()
		s.setDown(true)
		server.Close()
		s.endsAfter(30*time.Second, ErrLost)
	})
}

func TestCloseIsQuiet(t *testing.T) {
	simulate(t, func(s *fixture) {
		server := s.game()
		s.Close()
		<-s.Done()
		server.Hears("(closed)")
		if state := s.sees(); state.Phase != Playing {
			s.t.Errorf("notified after Close: %+v", state)
		}
	})
}

// Whatever a server says, the State stays one that a screen can draw.
func FuzzClient(f *testing.F) {
	f.Add("HOLD 1 2 0\nCLAIM 1 2 3\nDENY 1 2\nSTART 4 8 0\nRELEASE 3 3\nWIN 2\nLOBBY\n")
	f.Add("HOLD 1 2 1\nLEFT 1\nTOKEN a-123456789012-7\nCOUNT 9\nACCEPT 3\nCLAIM 11 11 0\n")
	f.Fuzz(func(t *testing.T, input string) {
		simulate(t, func(s *fixture) {
			server := s.game()
			for line := range strings.Lines(input) {
				s.Press(boxB)
				server.Send(line)
				time.Sleep(time.Second)
				state := s.sees()
				for player, seat := range state.Seats {
					if seat.Holding && (!state.Board.Contains(seat.Box) || state.Holder(seat.Box) != conquer.Player(player)) {
						s.t.Fatalf("after %q, seat %d is %+v", line, player, seat)
					}
				}
				if state.Phase == Ended && state.Err == nil {
					s.t.Fatalf("ended after %q with no message", line)
				}
			}
		})
	})
}
