package tetris

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gridcade/internal/match"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screentest"
	"gridcade/ui/internal/together/togethertest"
)

func TestTheLobbyFitsInEveryLanguage(t *testing.T) {
	togethertest.TourLobby(t, Game)
}

func TestARoundItsResultAndItsReplayGoOnInAnotherLanguage(t *testing.T) {
	togethertest.CheckRewording(t, Game())
}

func TestABotProgramsFailureIsTranslated(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := togethertest.Lobby(t, Game())
		t.Chdir(t.TempDir())
		s, missing := togethertest.Session(a), filepath.Join("1", "2")
		if err := s.Host.SetBot(1, match.BotChoice{Kind: s.Game.Matches.Network().Bots.Program, Path: missing}); err != nil {
			t.Fatal(err)
		}
		a.Press(fyne.KeyReturn)
		togethertest.SkipToResult(a)
		cause, _, _ := strings.Cut(say.Cause(s.State.Seats[1].Failure), ":")
		a.Expect(cause)
		look(a, "a bot program's failure", "Ann")
	})
}
