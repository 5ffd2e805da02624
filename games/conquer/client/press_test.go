package client

import (
	"testing"
	"time"

	"gridcade/games/conquer"
)

func TestAPressShowsAtOnceAndClaimsAfterThreeSeconds(t *testing.T) {
	simulate(t, func(s *fixture) {
		server := s.game()
		s.Press(boxA)
		s.shows(boxA, 1)
		server.Hears("HOLD 1 2")
		server.Say("HOLD 1 2 1")
		s.Press(boxA)
		server.HearsAfter(3*time.Second, "CLAIM 1 2")
		s.Release() // too late to spoil the claim
		server.Hears()
		server.Say("CLAIM 1 2 1")
		s.shows(boxA, conquer.Nobody)
		if events := s.reported(Held, Claimed); events[1] != (Event{Kind: Claimed, Player: 1, Box: boxA, Robbed: conquer.Nobody}) {
			s.t.Errorf("reported %+v", events[1])
		}
		server.Say("HOLD 1 2 0", "CLAIM 1 2 0")
		if events := s.reported(Held, Claimed); events[1] != (Event{Kind: Claimed, Player: 0, Box: boxA, Robbed: 1}) {
			s.t.Errorf("the theft is reported as %+v", events[1])
		}
	})
}

func TestADenialCorrectsThePress(t *testing.T) {
	simulate(t, func(s *fixture) {
		server := s.game()
		s.Press(boxA)
		s.shows(boxA, 1)
		server.Say("DENY 1 2")
		s.shows(boxA, conquer.Nobody)
		s.reported(Held, Denied)
		time.Sleep(5 * time.Second)
		server.Hears("HOLD 1 2")
	})
}

func TestARivalWhoWasFirstTakesTheBoxOver(t *testing.T) {
	simulate(t, func(s *fixture) {
		server := s.game()
		s.Press(boxA)
		s.shows(boxA, 1)
		server.Say("HOLD 1 2 0")
		s.shows(boxA, 0)
		server.Say("RELEASE 1 2", "HOLD 1 2 1") // and let go before our HOLD arrived
		s.shows(boxA, 1)
		server.Hears("HOLD 1 2")
		server.HearsAfter(3*time.Second, "CLAIM 1 2")
	})
}

func TestAHopelessPressIsNotShown(t *testing.T) {
	simulate(t, func(s *fixture) {
		server := s.game()
		server.Say("HOLD 1 2 0", "CLAIM 3 4 1")
		s.Press(boxA)
		s.shows(boxA, 0)
		s.Press(boxB)
		s.shows(boxB, conquer.Nobody)
		server.Heard()
		s.Press(conquer.Box{Row: 8})
		server.Hears()
	})
}

func TestEchoesOfEarlierPressesAreIgnored(t *testing.T) {
	simulate(t, func(s *fixture) {
		server := s.game()
		s.Press(boxA)
		s.Release()
		s.Release()
		s.shows(boxA, conquer.Nobody)
		s.Press(boxB)
		s.Press(boxA)
		server.Hears("HOLD 1 2", "RELEASE 1 2", "HOLD 3 4", "RELEASE 3 4", "HOLD 1 2")
		for _, echo := range []string{"HOLD 1 2 1", "RELEASE 1 2", "DENY 3 4", "HOLD 1 2 1"} {
			server.Say(echo)
			s.shows(boxA, 1)
		}
		server.HearsAfter(3*time.Second, "CLAIM 1 2")
	})
}

func TestAClaimMadeEarlyByLagIsRepeated(t *testing.T) {
	simulate(t, func(s *fixture) {
		server := s.game()
		s.Press(boxA)
		time.Sleep(time.Second)
		server.Say("HOLD 1 2 1")
		time.Sleep(2 * time.Second)
		server.Hears("HOLD 1 2", "CLAIM 1 2")
		server.Say("DENY 1 2")
		server.HearsAfter(time.Second, "CLAIM 1 2")
		server.Say("DENY 1 2")
		server.Hears("RELEASE 1 2")
		s.reported(Held, Denied)
	})
}

func TestWhateverEndsAHoldCancelsItsClaim(t *testing.T) {
	for _, news := range []string{"RELEASE 1 2", "WIN 0", "LOBBY"} {
		simulate(t, func(s *fixture) {
			server := s.game()
			s.Press(boxA)
			server.Hears("HOLD 1 2")
			server.Say("HOLD 1 2 1", news)
			s.shows(boxA, conquer.Nobody)
			time.Sleep(5 * time.Second)
			server.Hears()
		})
	}
}

func TestPressesNeverBlock(t *testing.T) {
	simulate(t, func(s *fixture) {
		start := time.Now()
		for range 1000 { // while the server has not even answered
			s.Press(boxA)
			s.Release()
		}
		if waited := time.Since(start); waited != 0 {
			s.t.Errorf("waited %v", waited)
		}
	})
}
