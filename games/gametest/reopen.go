package gametest

import (
	"pgregory.net/rapid"

	"gridcade/games"
	"gridcade/games/replay"
)

// Reopen sends a game through its replay file, as Continue does.
func Reopen[O any, E games.Engine](t rapid.TB, rules games.Rules[O, E], recorder *replay.Recorder[E]) *replay.Recorder[E] {
	t.Helper()
	data, err := recorder.File().Encode()
	if err != nil {
		t.Fatal(err)
	}
	file, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	resumed, err := replay.Resume(rules, file)
	if err != nil {
		t.Fatal(err)
	}
	return resumed
}
