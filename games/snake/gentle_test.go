package snake

import (
	"image"
	"strings"
	"testing"

	"gridcade/games"
	"gridcade/games/replay"
)

var gentle = Options{Width: 200, Height: 240, Pace: games.Gentle}

func TestGentleWallsWrapRound(t *testing.T) {
	for way, want := range map[games.Action]struct {
		steps int
		head  image.Point
	}{Up: {7, image.Pt(5, 11)}, Down: {6, image.Pt(5, 0)}, Left: {6, image.Pt(9, 6)}, Right: {5, image.Pt(0, 6)}} {
		g := start(t, gentle)
		g.Apply(way)
		advance(g, want.steps-1)
		if g.Status() != games.Playing || g.Segment(0) != want.head {
			t.Errorf("going %s, the game is %v with the head at %v, want %v", Rules.Actions[way], g.Status(), g.Segment(0), want.head)
		}
	}
}

func TestTheBodyKillsBeyondAGentleWall(t *testing.T) {
	g := drawn(t, Left, `
		abcdefghij
		........lk`)
	g.options.Pace = games.Gentle
	advance(g, 1)
	if g.Status() != games.Over {
		t.Errorf("the game is %v", g.Status())
	}
}

func TestAGentleSnakeNeverSpeedsUp(t *testing.T) {
	recorder, err := replay.Record(Rules, 1, gentle)
	if err != nil {
		t.Fatal(err)
	}
	followTour(recorder, 300*games.TicksPerSecond)
	if g := recorder.Engine(); g.Length() < 10 || g.stepMS != 300 || g.moves != 1001 {
		t.Errorf("after five minutes: length %d, %d ms a step, %d moves", g.Length(), g.stepMS, g.moves)
	}
}

func TestThePaceOption(t *testing.T) {
	for options, want := range map[string]string{
		`{}`:                `"step_ms":250`,
		`{"pace":"normal"}`: `"step_ms":250`,
		`{"pace":"gentle"}`: `"step_ms":300`,
		`{"pace":"Gentle"}`: `pace "Gentle" is unknown: it must be normal or gentle`,
		`{"pace":""}`:       `pace "" is unknown`,
		`{"pace":1}`:        `option "pace" cannot take this number`,
	} {
		got, err := replay.Summarize(Rules, replay.File{Game: Rules.ID, Options: []byte(options)})
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.Contains(string(got), want) {
			t.Errorf("%s gives %s, want %s", options, got, want)
		}
	}
}
