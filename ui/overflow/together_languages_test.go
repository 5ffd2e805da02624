package overflow

import (
	"testing"

	"gridcade/ui"
	"gridcade/ui/internal/together/togethertest"
)

func TestTheLobbyFitsInEveryLanguage(t *testing.T) {
	togethertest.TourLobby(t, func() ui.Game { return Game(t.TempDir()) }, "fourcourt")
}

func TestARoundItsResultAndItsReplayGoOnInAnotherLanguage(t *testing.T) {
	togethertest.CheckRewording(t, Game(t.TempDir()))
}
