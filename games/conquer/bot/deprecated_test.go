package bot_test

import (
	"testing"
	"testing/synctest"

	"gridcade/games/conquer"
	"gridcade/games/conquer/bot"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/server"
)

func TestABotBeatsAnIdlePlayer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, err := server.New(server.Options{Settings: conquer.DefaultSettings()}, 2)
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		if _, err := bot.Join(s.Dial, s.ID(), bot.Hard, 1).Seated(); err != nil {
			t.Fatal(err)
		}
		result := make(chan client.State, 1)
		client.Join(client.Config{Session: s.ID(), Dial: s.Dial, Notify: func(state client.State, event client.Event) {
			if event.Kind == client.Finished {
				result <- state
			}
		}})
		if end := <-result; end.Winner != 0 || end.Board.Count(0) != 32 || end.Seats[0].Name != "Hard bot" {
			t.Errorf("it ended as %+v", end)
		}
	})
}
