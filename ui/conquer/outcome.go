package conquer

import (
	"strconv"
	"time"

	"gridcade/games"
	"gridcade/games/conquer"
	"gridcade/ui/conquer/internal/scene"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
)

func outcomeOf(s *scene.Scene) screen.Outcome {
	outcome := screen.Outcome{Reason: reasonOf(s)}
	if !s.Began.IsZero() {
		outcome.Ticks = int(s.Ended.Sub(s.Began) * games.TicksPerSecond / time.Second)
	}
	for seat := range s.Seats {
		if count := s.Board.Count(conquer.Player(seat)); s.Seats[seat].InRound {
			outcome.Standings = append(outcome.Standings, screen.Standing{
				Seat: seat, Place: placeOf(s, conquer.Player(seat)), Score: float64(count),
				Figures: []screen.Figure{{Label: say.Text("Boxes"), Value: strconv.Itoa(count)}},
			})
		}
	}
	return outcome
}

// placeOf goes by boxes, after the winner, who has fewer if the others dropped out.
func placeOf(s *scene.Scene, player conquer.Player) int {
	place := 1
	for rival := range conquer.Player(conquer.MaxPlayers) {
		if player != s.Victor() && (rival == s.Victor() || s.Board.Count(rival) > s.Board.Count(player)) {
			place++
		}
	}
	return place
}

// reasonOf works out why the round has ended, which the protocol does not say.
func reasonOf(s *scene.Scene) string {
	switch {
	case s.MissedEnd:
		return say.Text("It ended while you were away.")
	case s.Victor() != conquer.Nobody && s.Board.Count(s.Victor()) >= s.Target:
		return say.Count("First to %d boxes.", s.Target)
	case s.Free() == 0:
		return say.Text("Every box is claimed.")
	case s.TimeIsUp():
		return say.Text("Time is up.")
	}
	return say.Text("Everyone else dropped out.")
}
