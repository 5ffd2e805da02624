package overflow

import (
	"slices"
	"testing"

	"gridcade/ui/internal/music/musictest"
	"gridcade/ui/overflow/internal/song"
)

func TestSong(t *testing.T) {
	musictest.Check(t, song.Song, slices.Concat(crunch, fruitNotes), pillSound, boosterSound, shieldSound)
}
