package netgame

import (
	"errors"
	"strings"
	"testing"
	"time"

	"gridcade/games/conquer"
	"gridcade/internal/netplay/host"
)

func TestSeats(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		ann, _ := s.join("Ann")
		bob, heard := s.join("Bob B.")
		if want := "ACCEPT 1, TOKEN, PLAYER 0 Ann, PLAYER 1 Bob B."; heard != want || ann.token == bob.token {
			s.t.Errorf("heard %q, want %q", heard, want)
		}
		ann.Hears("PLAYER 1 Bob B.")
		ann.Close()
		bob.Hears("LEFT 0")
		s.connect("REJOIN "+ann.token).Hears("REJECT token", closed)
		s.join("Cy")
		bob.Hears("PLAYER 0 Cy")
		if free := s.FreeSeats(); free != 2 {
			s.t.Errorf("%d free seats", free)
		}
	})
}

func TestNames(t *testing.T) {
	long := strings.Repeat("é", 24)
	for want, names := range map[string][]string{
		"Player 0":                     {""},
		"ANN 1":                        {"Ann", "ANN"},
		"ab":                           {" a\x07b "},
		long:                           {long + "xyz"},
		strings.Repeat("é", 22) + " 1": {long, long},
		"Player 2":                     {"Ann", "Ann 2", "Ann"},
		"Player 1 1":                   {"Player 1", ""},
	} {
		simulate(t, defaults, 0, func(s fixture) {
			var heard string
			for _, name := range names {
				_, heard = s.join(name)
			}
			if got := heard[strings.LastIndex(heard, "PLAYER")+len("PLAYER 0 "):]; got != want {
				s.t.Errorf("the last of %q is called %q, want %q", names, got, want)
			}
		})
	}
}

func TestRefusalsInOrder(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		s.pair()
		s.pair()
		s.connect(s.hello("Eve")).Hears("REJECT full", closed)
		must(s.t, s.Start())
		s.connect(s.hello("Eve")).Hears("REJECT started", closed)
		s.connect("REJOIN wrong").Hears("REJECT token", closed)
		s.connect("JOIN UUUUUU Eve").HearsAfter(500*time.Millisecond, "REJECT sid", closed)
	})
}

func TestJoinIsReadLeniently(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		id := strings.ToLower(string(s.ID()))
		p := s.connect("HELLO there")
		p.Send("jo")
		p.Send("in " + id[:3] + "-" + id[3:] + "\r\n")
		if heard := p.Heard(); len(heard) != 3 || heard[0] != "ACCEPT 0" {
			s.t.Errorf("heard %q", heard)
		}
	})
}

func TestCountdownAndRematch(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		ann, _ := s.join("Ann")
		if err := s.Start(); !errors.Is(err, host.ErrTooFew) {
			s.t.Errorf("starting alone: %v", err)
		}
		s.join("Bob")
		cy, _ := s.join("Cy")
		ann.Heard()
		must(s.t, s.Start())
		ann.Hears("COUNT 3")
		ann.HearsAfter(time.Second, "COUNT 2")
		ann.HearsAfter(time.Second, "COUNT 1")
		ann.HearsAfter(time.Second, "START 8 22 300")
		for _, err := range []error{s.Start(), s.Lobby(), s.SetOptions(nil, false)} {
			if !errors.Is(err, host.ErrNotInLobby) {
				s.t.Errorf("during a game: %v", err)
			}
		}
		cy.Close()
		ann.Hears("LEFT 2")
		ann.HearsAfter(5*time.Minute, "WIN -1")

		must(s.t, s.Lobby())
		s.connect("REJOIN "+cy.token).Hears("REJECT token", closed)
		must(s.t, s.SetOptions(Options{Size: 4, Goal: conquer.Majority}.JSON(), false))
		must(s.t, s.Start())
		time.Sleep(3 * time.Second)
		ann.Hears("LOBBY", "COUNT 3", "COUNT 2", "COUNT 1", "START 4 9 0")
	})
}

func TestAutomaticGames(t *testing.T) {
	options := defaults
	options.Time = 1.5
	simulate(t, options, 2, func(s fixture) {
		ann, _ := s.join("Ann")
		bob, _ := s.join("Bob")
		time.Sleep(3 * time.Second)
		ann.Hears("PLAYER 1 Bob", "COUNT 3", "COUNT 2", "COUNT 1", "START 8 32 2")
		ann.HearsAfter(1500*time.Millisecond, "WIN -1")
		s.connect(s.hello("Cy")).Hears("REJECT full", closed)
		bob.Close()
		ann.Hears("LEFT 1")
		ann.HearsAfter(7*time.Second, "LOBBY")
		s.join("Cy")
		ann.Hears("PLAYER 1 Cy")
		ann.HearsAfter(3*time.Second, "COUNT 3")
	})
}

func TestJoiningWhileAResultShows(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		s.game()
		time.Sleep(5*time.Minute + time.Second)
		cy, _ := s.join("Cy")
		again := s.connect("REJOIN " + cy.token)
		again.Hears("ACCEPT 2", "TOKEN "+cy.token, "PLAYER 0 Ann", "PLAYER 1 Bob", "PLAYER 2 Cy")
	})
}

func TestCloseSaysGoodbye(t *testing.T) {
	simulate(t, defaults, 0, func(s fixture) {
		ann, bob := s.game()
		idler := s.connect()
		before := time.Now()
		s.Close()
		if waited := time.Since(before); waited != 0 {
			s.t.Errorf("closing took %v", waited)
		}
		ann.Hears("BYE", closed)
		bob.Hears("BYE", closed)
		idler.Hears(closed)
		if err := s.Start(); !errors.Is(err, host.ErrClosed) {
			s.t.Errorf("after closing: %v", err)
		}
	})
}
