package conquer

import (
	"errors"
	"net"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/conquer/client"
	"gridcade/games/conquer/host"
	"gridcade/ui/internal/focus"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func TestTheHostFillsAndFreesSeats(t *testing.T) {
	simulate(t, func(r *rig) {
		r.press(fyne.KeyH, fyne.KeyC, fyne.KeyReturn)
		r.Expect(string(r.host.ID()), "Ada YOU Free seat")
		if copied := r.App.Clipboard().Content(); copied != string(r.host.ID()) {
			r.t.Errorf("Copy gave %q", copied)
		}
		if !r.Button("Start").Disabled() {
			r.t.Error("Start is enabled for one player")
		}
		r.press(fyne.Key3)
		r.addRival("# *Bo* %d")
		r.click("Easy")
		r.Expect("Hard bot # *Bo* %d Easy bot", "the first to 16 boxes")
		if r.Button("Start").Disabled() || !r.Button("Easy").Disabled() {
			r.t.Error("a full lobby should offer Start and no more bots")
		}
		r.click("") // the first bot's cross
		r.Expect("Ada YOU Free seat # *Bo*", "the first to 22 boxes")
	})
}

func TestTheHostsOptionsApplyAndAreRemembered(t *testing.T) {
	simulate(t, func(r *rig) {
		r.press(fyne.KeyH)
		rival := r.addRival("Bo")
		spinboxes := slices.Collect(uitest.Visible[*widgets.Spinbox](r.Arcade))
		size, minutes, old := spinboxes[0], spinboxes[1], uitest.Find[*widgets.Switch](r.Arcade)
		size.SetValue(5)
		if old.Tapped(nil); size.Value() != 8 || !old.On() {
			r.t.Errorf("admitting old clients left a board of %d", size.Value())
		}
		minutes.SetValue(0)
		focus.Set(size.Field())
		r.Type("6")
		r.press(fyne.KeyReturn, fyne.KeyReturn)
		r.wait(countdown)
		if state := rival.state(); state.Board.Size() != 6 || !state.Deadline.IsZero() || old.On() {
			r.t.Errorf("the board is %d, the deadline %v, old clients %v", state.Board.Size(), state.Deadline, old.On())
		}
		r.Down(fyne.KeySpace)
		r.wait(0)
		if !rival.state().Seats[0].Holding {
			r.t.Error("the form has kept the keyboard")
		}
		r.Arcade = r.Restart()
		r.Open(gameID)
		r.press(fyne.KeyH)
		r.Expect("6 × 6", "no limit")
	})
}

func TestGuestsAreToldHoweverTheHostLeaves(t *testing.T) {
	for _, c := range []struct {
		name  string
		leave func(*rig)
		asks  bool
	}{
		{"Esc", func(r *rig) { r.press(fyne.KeyEscape) }, true},
		{"the menu", func(r *rig) { r.Window.MainMenu().Items[0].Items[0].Action() }, true},
		{"closing the window", func(r *rig) { r.Close() }, false},
	} {
		t.Run(c.name, func(t *testing.T) {
			simulate(t, func(r *rig) {
				r.press(fyne.KeyH, fyne.Key1)
				rival := r.addRival("Bo")
				r.press(fyne.KeyReturn)
				r.wait(countdown + time.Second)
				if c.leave(r); c.asks {
					r.wait(0)
					if phase := rival.state().Phase; phase != client.Playing {
						r.t.Fatalf("before the host has answered, the guest is in phase %d", phase)
					}
					r.click("End session")
				}
				r.wait(0)
				if err := rival.state().Err; !errors.Is(err, client.ErrHostQuit) {
					r.t.Errorf("the guest was told %v", err)
				}
			})
		})
	}
}

func TestHostingOverASocket(t *testing.T) {
	a := uitest.New(t, gameOn(network{listen: func(h *host.Host, name string) error {
		_, err := h.Listen("127.0.0.1:0", name)
		return err
	}}))
	a.Open(gameID)
	a.Press(fyne.KeyH)
	a.Await("the address", func() bool { return a.Shows("127.0.0.1:") })
	s := a.Services().Navigator.Current().(*session)
	guest := client.Join(client.Config{Session: s.id, Name: "Bo", Dial: client.TCP(s.addresses[0]), Notify: new(rival).notify})
	a.Await("the guest", func() bool { return a.Shows("Bo") })
	a.ShowLauncher()
	a.Settle()
	<-guest.Done()
	if conn, err := net.Dial("tcp", s.addresses[0]); err == nil {
		conn.Close()
		t.Error("the socket has outlived the screen")
	}
}

func TestAFailureToListenIsExplained(t *testing.T) {
	a := uitest.New(t, gameOn(network{listen: func(*host.Host, string) error { return errors.New("permission denied") }}))
	a.Open(gameID)
	a.Press(fyne.KeyH)
	a.Await("the message", func() bool { return a.Shows("cannot host permission denied") })
}

func TestEnterInANumberDoesNotStartTheMatch(t *testing.T) {
	simulate(t, func(r *rig) {
		r.press(fyne.KeyH, fyne.Key1)
		focus.Set(uitest.Find[*widgets.Spinbox](r.Arcade).Field())
		r.Type("4")
		r.press(fyne.KeyReturn)
		r.Expect("Lobby", "4 × 4 boxes")
		r.press(fyne.KeyReturn)
		r.Expect("You are red")
	})
}
