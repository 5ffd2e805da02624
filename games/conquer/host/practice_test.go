package host_test

import (
	"testing"
	"testing/synctest"

	"gridcade/games/conquer"
	"gridcade/games/conquer/bot"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/host"
)

func TestPracticePlaysToAResultAndARematch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		results := make(chan client.State, 1)
		h, _, err := host.Practice(conquer.DefaultSettings(), "Ann", []bot.Level{bot.Easy, bot.Hard}, func(state client.State, event client.Event) {
			if event.Kind == client.Finished {
				results <- state
			}
		})
		if err != nil {
			t.Fatal(err)
		}
		defer h.Close()
		first := <-results
		if first.Me != 0 || first.Winner != 2 || first.Board.Count(2) != 22 || first.Seats[2].Name != "Hard bot" {
			t.Errorf("the hard bot should have won with 22 boxes: %+v", first)
		}
		if addresses := h.Addresses(); addresses != nil {
			t.Errorf("practice listens at %v", addresses)
		}
		if err := h.Lobby(); err != nil {
			t.Fatal(err)
		}
		if err := h.Start(); err != nil {
			t.Fatal(err)
		}
		if second := <-results; second.MatchKey == first.MatchKey {
			t.Errorf("two matches share the key %q", first.MatchKey)
		}
	})
}
