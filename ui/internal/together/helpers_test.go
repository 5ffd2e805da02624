package together_test

import (
	"regexp"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/internal/match/matchtest"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/inputlog"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
	"gridcade/ui/internal/tug"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

var tugOnTheWire = inputlog.Game(matchtest.Rules)

// inLobby has Ann at the keyboard, and an easy bot.
func inLobby(t *testing.T) *uitest.Arcade {
	t.Helper()
	a := uitest.New(t, tug.Game())
	a.Services().Prefs.SetPlayerName("Ann")
	a.Press(fyne.KeyReturn, fyne.KeyReturn)
	a.Expect("Tug together")
	return a
}

func await(a *uitest.Arcade, text string) {
	a.Await(text, func() bool {
		a.Frame(20 * time.Millisecond)
		return a.Shows(text)
	})
}

func awaitPlay(a *uitest.Arcade) {
	await(a, "RED ROPE")
	a.Await("the countdown's end", func() bool {
		a.Frame(20 * time.Millisecond)
		return !a.Shows("You are") && !a.Shows("Get ready")
	})
	a.Frame(0)
}

// pullToWin pulls in each frame, until the result shows.
func pullToWin(a *uitest.Arcade) {
	const text = "You win!"
	a.Await(text, func() bool {
		if !a.Shows("ROPE0") {
			a.Press(fyne.KeyUp)
		}
		a.Frame(20 * time.Millisecond)
		return a.Shows(text)
	})
	a.Pass(time.Second) // for which a result takes no keys
}

func refuse(t *testing.T, a *uitest.Arcade, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if a.Shows(text) {
			t.Fatalf("%q is showing: %s", text, a.Text())
		}
	}
}

func closeAtEnd(t *testing.T, p *presence.Presence) *presence.Presence {
	t.Cleanup(func() {
		p.Close()
		<-p.Done()
	})
	return p
}

// inviteGuest opens the lobby and has Bob join it, by the ID and address that it shows.
func inviteGuest(t *testing.T, a *uitest.Arcade) *presence.Presence {
	t.Helper()
	a.Press(fyne.KeyI, fyne.KeyC)
	a.Frame(0)
	var address string
	for text := range uitest.Visible[*widgets.Text](a) {
		address += regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(text.Text)
	}
	guest := closeAtEnd(t, presence.Join(presence.Config{
		Session: wire.SessionID(a.App.Clipboard().Content()),
		Dial:    presence.TCP(address),
		Games:   []presence.Game{tugOnTheWire}, People: []presence.Person{{Name: "Bob"}},
	}))
	a.Await("the guest", func() bool { return guest.Advance(0).Phase == presence.Lobby && a.Shows("Bob") })
	return guest
}

// hostElsewhere is a lobby on loopback, with Hal in the first seat.
func hostElsewhere(t *testing.T) (p *presence.Presence, address string) {
	t.Helper()
	p, err := presence.Open(tugOnTheWire, host.Config{})
	if err != nil {
		t.Fatal(err)
	}
	closeAtEnd(t, p).AddPlayer("Hal")
	listening, err := p.Host().Invite("127.0.0.1:0", "Hal")
	if err != nil {
		t.Fatal(err)
	}
	return p, listening.String()
}
