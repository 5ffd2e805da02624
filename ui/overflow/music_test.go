package overflow

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"gridcade/games/overflow"
	"gridcade/ui/internal/music/musictest"
	"gridcade/ui/overflow/internal/song"
)

func TestSong(t *testing.T) {
	musictest.Check(t, song.Song, slices.Concat(crunch, fruitNotes), pillSound, boosterSound, shieldSound)
}

func TestTheMusicPlaysOnlyWhileTheGameRuns(t *testing.T) {
	a := startTiny(t)
	player := a.game().view.music
	expect := func(when string, want bool) {
		t.Helper()
		if a.Frame(0); player.Playing() != want {
			t.Errorf("%s the music plays: %v", when, !want)
		}
	}
	expect("at the start", true)
	a.Press(fyne.KeyP)
	expect("in a pause", false)
	a.Press(fyne.KeyP)
	a.Pass(countdownTime)
	expect("after the pause", true)
	a.Open(overflow.ID)
	expect("after leaving", false)
}
