package snake

import (
	"testing"

	"gridcade/ui/internal/together/togethertest"
)

func TestTheLobbyFitsInEveryLanguage(t *testing.T) {
	togethertest.TourLobby(t, Game)
}

func TestARoundItsResultAndItsReplayGoOnInAnotherLanguage(t *testing.T) {
	togethertest.CheckRewording(t, Game())
}
