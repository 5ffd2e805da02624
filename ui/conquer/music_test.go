package conquer

import (
	"testing"

	"gridcade/ui/conquer/internal/song"
	"gridcade/ui/internal/music/musictest"
)

func TestSong(t *testing.T) {
	musictest.Check(t, song.Song, holdSound, denySound, claimSound, stealSound, robbedSound)
}
