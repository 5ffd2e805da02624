package conquer

import (
	"errors"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/conquer/client"
	"gridcade/games/conquer/host"
	"gridcade/games/conquer/server"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func TestJoiningByAnIDAsPeopleTypeIt(t *testing.T) {
	simulate(t, func(r *rig) {
		r.hostElsewhere(smallBoard)
		id := string(r.host.ID())
		r.join(strings.ToLower(" " + id[:3] + "-" + id[3:]))
		r.Expect("Lobby", id, "Bo Ada YOU")
		r.press(fyne.KeyEscape, fyne.KeyJ, fyne.KeyReturn) // the form remembers
		r.Expect("Bo Ada YOU Free seat")
		r.host.Close()
		r.wait(0)
		r.Expect(client.ErrHostQuit.Error())
	})
}

func TestEachRefusalHasItsMessage(t *testing.T) {
	for _, c := range []struct {
		name, id, want string
		prepare        func(*rig)
	}{
		{"no ID", "7KQ", "six Latin letters and digits", func(*rig) {}},
		{"wrong", "000000", client.ErrWrongID.Error(), func(*rig) {}},
		{"out of reach", "", client.ErrUnreachable.Error(), func(r *rig) { r.cutLink(true) }},
		{"full", "", client.ErrFull.Error(), func(r *rig) {
			for range 3 {
				r.addRival("")
			}
		}},
		{"under way", "", client.ErrStarted.Error(), func(r *rig) {
			r.addRival("")
			r.startElsewhere()
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			simulate(t, func(r *rig) {
				r.hostElsewhere(smallBoard)
				if c.prepare(r); c.id == "" {
					c.id = string(r.host.ID())
				}
				r.join(c.id)
				r.wait(time.Second)
				r.Expect("Join a match", c.want)
			})
		})
	}
}

func TestASearchThatFindsNothingOffersTheAddressField(t *testing.T) {
	simulate(t, func(r *rig) {
		r.press(fyne.KeyJ)
		r.Services().Navigator.Current().(*joinScreen).refuse(client.ErrNotFound)
		r.Expect("firewall")
		r.Type("not an address")
		r.Services().Navigator.Current().(*joinScreen).id.SetText("7KQ2MX")
		r.press(fyne.KeyReturn)
		r.Expect(client.ErrAddress.Error())
	})
}

func TestJoiningCanBeCancelled(t *testing.T) {
	simulate(t, func(r *rig) {
		r.hostElsewhere(smallBoard)
		r.join("000000") // which the host is slow to refuse
		r.Expect("Looking for the host", "Cancel")
		r.press(fyne.KeyEscape)
		r.wait(time.Second)
		r.Expect(joinAdvice)
	})
}

func TestAGuestIsAskedBeforeLeavingAMatch(t *testing.T) {
	simulate(t, func(r *rig) {
		rival := r.playAsGuest(smallBoard)
		r.press(fyne.KeyEscape)
		r.click("Leave match")
		if rival.state().Seats[ada].Connected {
			r.t.Error("the connection has outlived the screen")
		}
	})
}

func TestJoiningByAddressAndPastAnOldOne(t *testing.T) {
	far, farErr := host.New(server.Options{Settings: smallBoard}, 0)
	near, nearErr := host.New(server.Options{Settings: smallBoard}, 0)
	if err := errors.Join(farErr, nearErr); err != nil {
		t.Fatal(err)
	}
	defer far.Close()
	defer near.Close()
	address, err := far.Listen("127.0.0.1:0", "")
	if err != nil {
		t.Fatal(err)
	}
	a := uitest.New(t, gameOn(network{search: near.Dial}))
	a.Open(gameID)
	a.Press(fyne.KeyJ)
	a.Type(string(far.ID()))
	a.Press(fyne.KeyTab)
	a.Type(address.String())
	a.Press(fyne.KeyReturn)
	a.Await("the far lobby", func() bool { return a.Shows("Lobby") && a.Shows(string(far.ID())) })

	a.Press(fyne.KeyEscape, fyne.KeyJ)
	a.Expect(address.String())
	a.Type(string(near.ID()))
	a.Press(fyne.KeyReturn)
	a.Await("the near lobby", func() bool { return a.Shows("Lobby") && a.Shows(string(near.ID())) })
}

func TestAGuestWhoLostTheirSeatSeesTheNewOne(t *testing.T) {
	simulate(t, func(r *rig) {
		r.hostElsewhere(smallBoard)
		r.join(string(r.host.ID()))
		r.cutLink(true)
		r.wait(time.Second)
		r.addRival("Cy")
		r.cutLink(false)
		r.wait(2 * time.Second)
		r.Expect("Bo Cy Ada YOU")
	})
}

func TestTheNameFieldFollowsTheSettings(t *testing.T) {
	simulate(t, func(r *rig) {
		r.Services().Navigator.ShowSettings()
		uitest.Find[*widgets.Entry](r.Arcade).SetText("Grace")
		r.press(fyne.KeyEscape)
		r.Expect("Grace")
	})
}
