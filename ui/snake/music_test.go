package snake

import (
	"testing"

	"gridcade/ui/internal/music/musictest"
	"gridcade/ui/snake/internal/song"
)

func TestSong(t *testing.T) {
	musictest.Check(t, song.Song, mealSound(6))
}
