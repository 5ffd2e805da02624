package snake

import (
	"testing"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/music/musictest"
	"gridcade/ui/snake/internal/song"
)

func TestSong(t *testing.T) {
	musictest.Check(t, song.Song, mealSound(6))
}

func TestTheMusicPlaysOnlyWhileTheGameRuns(t *testing.T) {
	a := startSmall(t, "")
	expect := func(when string, want bool) {
		t.Helper()
		if a.Frame(0); playOf(a).View.(*view).music.Playing() != want {
			t.Errorf("%s the music plays: %v", when, !want)
		}
	}
	expect("at the start", true)
	a.Press(fyne.KeyP)
	expect("in a pause", false)
	a.Press(fyne.KeyP)
	expect("after the pause", true)
	crash(a)
	expect("at the end", false)
}
