package music

import "testing"

func TestChordsFillInAPattern(t *testing.T) {
	got := Chords{"C": "C3 G3 E4", "Am": "A2 E3 C4"}.Play("C Am", "1 - 2+3 .") + Meter{Beats: 2, StepsPerBeat: 2}.Rest(1)
	if want := " C3 - G3+E4 . | A2 - E3+C4 . | . . . .  |"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
