package conquer

import (
	"testing"

	"fyne.io/fyne/v2"

	"gridcade/internal/match"
	"gridcade/internal/netplay/wiretest"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/screentest"
	"gridcade/ui/internal/stepper"
	"gridcade/ui/internal/together/togethertest"
	"gridcade/ui/uitest"
)

func TestTheLobbyFitsInEveryLanguage(t *testing.T) {
	togethertest.TourLobby(t, Game)
}

func TestEjectingOldClientsFitsInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := togethertest.Lobby(t, Game())
		s := togethertest.Session(a)
		if err := s.Host.AdmitOldClients(true, false); err != nil {
			t.Fatal(err)
		}
		for seat := 2; seat < match.MaxSeats; seat++ {
			conn, err := s.Host.Dial(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			wiretest.New(t, conn)
			a.Await("the old client", func() bool {
				a.Frame(0)
				return s.State.Seats[seat].Taken
			})
			look(a, "old client", "Ann")
			focus.Set(uitest.Find[*stepper.Stepper](a))
			a.Press(fyne.KeyRight)
			look(a, "ejecting", "Ann")
			a.Click("Cancel")
		}
	})
}
