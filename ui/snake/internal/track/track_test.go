package track

import (
	"image"
	"math"
	"testing"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/arena"
	"gridcade/internal/arena/flat"
	"gridcade/internal/match"
)

func TestALateTurnGlidesToWhereAPromptOneWouldBe(t *testing.T) {
	const turnAt, learntAt, frame = 17, 32, 1.0 / games.TicksPerSecond
	down, _ := flat.Rules.Action("down")
	headsWhenHeardAt := func(heardAt int) (heads [][2]float64) {
		timeline, err := match.NewTimeline(flat.Rules, replay.File{Format: replay.MatchFormat, Game: flat.Rules.ID, Seats: make([]replay.Seat, 2)})
		if err != nil {
			t.Fatal(err)
		}
		var track Track
		for tick := range 70 {
			if tick == heardAt {
				timeline.Add(match.Input{Tick: turnAt, Action: down})
			}
			timeline.RunTo(tick)
			track.Follow(timeline.State().Engine().(*arena.Game), 0, float64(tick), frame)
			snake := track.Snake()
			heads = append(heads, between(snake.Path[1], snake.Path[0], snake.Glide))
		}
		return heads
	}
	prompt, late := headsWhenHeardAt(turnAt), headsWhenHeardAt(learntAt)
	if distance(prompt[learntAt], late[learntAt]) < 1 {
		t.Fatal("the late turn left nothing to correct")
	}
	for i := 1; i < len(late); i++ {
		if jump := distance(late[i-1], late[i]); jump > 0.4 {
			t.Errorf("at tick %d the head jumped %.2f cells", i, jump)
		}
	}
	if last := len(late) - 1; distance(late[last], prompt[last]) > 1e-9 {
		t.Errorf("the head ends at %v, want %v", late[last], prompt[last])
	}
}

func between(from, to image.Point, share float64) [2]float64 {
	return [2]float64{float64(from.X) + share*float64(to.X-from.X), float64(from.Y) + share*float64(to.Y-from.Y)}
}

func distance(a, b [2]float64) float64 { return math.Hypot(a[0]-b[0], a[1]-b[1]) }
