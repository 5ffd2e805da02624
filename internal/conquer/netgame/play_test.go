package netgame

import (
	"testing"
	"time"

	"gridcade/games/conquer"
)

func TestMovesGoToAllAndDenialsToOne(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		ann, bob := s.game()
		ann.Say("HOLD 3 4", "HOLD 3 4", "CLAIM 3 4")
		bob.Say("HOLD 3 4", "HOLD 8 0", "HOLD -1 0", "HOLD 0 0", "RELEASE 0 0")
		ann.Hears("HOLD 3 4 0", "DENY 3 4", "HOLD 0 0 1", "RELEASE 0 0")
		bob.Hears("HOLD 3 4 0", "DENY 3 4", "DENY 8 0", "DENY -1 0", "HOLD 0 0 1", "RELEASE 0 0")
		time.Sleep(2600 * time.Millisecond)
		ann.Say("CLAIM 3 4")
		bob.HearsAfter(400*time.Millisecond, "CLAIM 3 4 0")
		bob.Say("HOLD 3 4")
		bob.Hears("HOLD 3 4 1")
		bob.HearsAfter(5*time.Second, "RELEASE 3 4")
	})
}

func TestNoMovesOutsideAGame(t *testing.T) {
	options := defaults
	options.Time = 1
	simulate(t, options, 0, func(s fixture) {
		ann, bob := s.pair()
		ann.Say("HOLD 0 0", "RELEASE 0 0")
		ann.Hears("DENY 0 0")
		must(s.t, s.Start())
		ann.Say("HOLD 0 0")
		time.Sleep(3500 * time.Millisecond)
		ann.Say("HOLD 1 1")
		time.Sleep(3 * time.Second)
		ann.Say("CLAIM 1 1")
		ann.Close()
		bob.Hears("COUNT 3", "COUNT 2", "COUNT 1", "START 8 32 1", "HOLD 1 1 0", "WIN -1", "LEFT 0")
	})
}

func TestRejoin(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		ann, bob := s.game()
		ann.take("1 2")
		ann.Say("HOLD 5 5")
		bob.Say("HOLD 6 6")
		bob.Heard()
		ann.Close()
		bob.Hears("RELEASE 5 5", "LEFT 0")
		time.Sleep(500 * time.Millisecond)

		answer := []string{"ACCEPT 0", "TOKEN " + ann.token, "PLAYER 0 Ann", "PLAYER 1 Bob", "START 8 32 297", "CLAIM 1 2 0", "HOLD 6 6 1"}
		second := s.connect("REJOIN " + ann.token)
		second.Hears(answer...)
		bob.Hears("PLAYER 0 Ann")

		second.Say("HOLD 7 7")
		s.connect("REJOIN " + ann.token).Hears(answer...)
		second.Hears("HOLD 7 7 0", closed)
		bob.Hears("HOLD 7 7 0", "RELEASE 7 7", "PLAYER 0 Ann")
		bob.Say("RELEASE 6 6")
		time.Sleep(time.Minute)
		bob.Hears("RELEASE 6 6")
	})
}

func TestRejoinDuringTheCountdown(t *testing.T) {
	simulate(t, defaults, 2, func(s fixture) {
		ann, bob := s.pair()
		ann.Close()
		bob.Close()
		time.Sleep(1500 * time.Millisecond)
		again := s.connect("REJOIN " + ann.token)
		time.Sleep(1500 * time.Millisecond)
		again.Hears("ACCEPT 0", "TOKEN "+ann.token, "PLAYER 0 Ann", "PLAYER 1 Bob", "LEFT 1", "COUNT 1", "START 8 32 300")
		again.HearsAfter(15*time.Second, "WIN 0")
	})
}

func TestTheLastPlayerWinsAndTheOtherIsTold(t *testing.T) {
	simulate(t, Options{Size: 4, Goal: conquer.Share}, 0, func(s fixture) {
		ann, bob := s.game()
		ann.take("0 0")
		ann.Close()
		bob.Heard()
		bob.HearsAfter(15*time.Second, "WIN 1")
		s.connect("REJOIN "+ann.token).Hears("ACCEPT 0", "TOKEN "+ann.token, "PLAYER 0 Ann", "PLAYER 1 Bob", "WIN 1")
	})
}

func TestATokenLastsThroughRematches(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		ann, _ := s.game()
		time.Sleep(6 * time.Minute)
		must(s.t, s.Lobby())
		for range 2 {
			if heard := s.connect("REJOIN " + ann.token).Heard(); heard[0] != "ACCEPT 0" {
				s.t.Fatalf("heard %q", heard)
			}
		}
	})
}

func TestPingsAndSilence(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		ann, bob := s.pair()
		ann.Mute()
		ann.HearsAfter(2*time.Second, "PING")
		ann.HearsAfter(2*time.Second, "PING")
		ann.Say("ANYTHING at all")
		bob.HearsAfter(10*time.Second, "LEFT 0")
	})
}
