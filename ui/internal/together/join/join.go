// Package join is the screen that asks for a session ID, and stays until the host,
// of whichever game, has answered.
package join

import (
	"errors"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridcade/games"
	"gridcade/internal/netplay/discovery"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/seats"
	"gridcade/ui/internal/together"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/widgets"
)

// Form is what a player types to join a session.
type Form struct {
	ID, Address string
	Watch       bool `json:"-"`
}

// lastForm has its key from when only Deny and Conquer could be joined.
var lastForm = prefs.Setting[Form]{Key: "conquer.join"}

const advice say.Message = "Type the six characters on the host's screen. On the same network, that is all it takes."

type joinScreen struct {
	screen.Base
	screen.Services
	catalog screen.Catalog
	atOnce  bool

	name, id, address *widgets.Entry
	watch             *widgets.Choice[bool]
	page              *fyne.Container
	status            *widget.Label
	words             func() string // of the status
	button            *widgets.Button
	nearby            *nearby

	oldAddress string   // remembered from an earlier visit, so perhaps another host's
	attempt    *attempt // nil unless one is under way
}

// attempt is one try at joining. It has no session while the tokens are being read.
type attempt struct {
	session *session.Session
	failed  func(error)
}

// New makes the screen. Given a form with an ID, it joins at once.
func New(services screen.Services, catalog screen.Catalog, form Form) screen.Screen {
	j := &joinScreen{
		Services: services, catalog: catalog, atOnce: form.ID != "",
		name: screen.NewNameField(services.Prefs), status: widgets.NewParagraph(""),
		id: widgets.NewEntry(""), address: widgets.NewEntry(""), page: container.NewStack(),
	}
	if !j.atOnce {
		form = lastForm.Get(j.Prefs)
		j.oldAddress = form.Address
	}
	j.id.SetText(form.ID)
	j.address.SetText(form.Address)
	j.id.OnEdited = func(string) { j.cancel() }
	j.address.OnEdited = j.id.OnEdited
	j.status.Alignment = fyne.TextAlignCenter
	j.button = widgets.NewPrimaryButton("", nil, func() {
		if j.attempt != nil {
			j.cancel()
		} else {
			j.join()
		}
	})
	j.nearby = newNearby(catalog, j.choose)
	j.makePage(form.Watch)
	j.cancel()
	return j
}

func (j *joinScreen) Open() {
	if j.edit(j.id); j.atOnce {
		j.join()
	}
	if !j.LoopbackOnly {
		j.nearby.listen(j.Tasks)
	}
}

func (j *joinScreen) Close() {
	j.hangUp()
	j.nearby.stop()
}

func (j *joinScreen) Press(event input.Event) bool {
	switch busy := j.attempt != nil; {
	case event.Proceeds() && !busy:
		j.join()
	case event.Command == input.Back && busy:
		j.cancel()
	case event.Command == input.Back:
		j.Navigator.GoHome()
	default:
		return false
	}
	return true
}

// choose begins the ID of a host that was heard. The rest of it is the key, which only the host can give.
func (j *joinScreen) choose(host discovery.Host) {
	j.hangUp()
	j.id.SetText(host.Hint)
	j.address.SetText("")
	j.id.CursorColumn = len([]rune(host.Hint))
	focus.Set(j.id)
	j.inform("Ask %s for the rest of the ID.", seats.Name(host.Name, ""))
}

func (j *joinScreen) join() {
	id, err := wire.ParseSessionID(j.id.Text)
	if err != nil {
		j.refuse(err)
		return
	}
	request := session.Request{ID: id, Name: games.CleanName(j.name.Text), Watch: j.watch.Value()}
	typed := strings.TrimSpace(j.address.Text)
	if typed != "" {
		if request.Address, err = presence.ParseAddress(typed); err != nil {
			j.refuse(err)
			return
		}
	}
	lastForm.Set(j.Prefs, Form{ID: string(id), Address: typed})
	j.try(request, func(err error) {
		if typed == "" || typed != j.oldAddress || !isWrongHost(err) {
			j.refuse(err)
			return
		}
		// A remembered address may be out of date, so the local network gets a try too.
		request.Address = ""
		j.try(request, func(again error) {
			if !isWrongHost(again) {
				err = again
			}
			j.refuse(err)
		})
	})
}

func isWrongHost(err error) bool {
	return errors.Is(err, presence.ErrUnreachable) || errors.Is(err, presence.ErrWrongID) || errors.Is(err, presence.ErrNotFound)
}

func (j *joinScreen) try(request session.Request, failed func(error)) {
	this := &attempt{failed: failed}
	j.attempt = this
	session.Join(j.Services, j.catalog, request, func(s *session.Session) {
		if this.session = s; j.attempt != this {
			s.Close()
		}
	})
	if request.Address == "" {
		j.inform("Looking for the host on this network…")
	} else {
		j.inform("Calling the host…")
	}
}

func (j *joinScreen) Frame(elapsed time.Duration) {
	this := j.attempt
	if this == nil || this.session == nil {
		return
	}
	switch this.session.Advance(elapsed); this.session.State.Phase {
	case presence.Connecting:
	case presence.Ended:
		j.hangUp()
		this.failed(this.session.State.Err)
	default:
		j.attempt = nil // it lives on as the next screen
		together.Show(this.session)
	}
}

func (j *joinScreen) hangUp() {
	if j.attempt != nil && j.attempt.session != nil {
		j.attempt.session.Close()
	}
	j.attempt = nil
}

func (j *joinScreen) cancel() {
	j.hangUp()
	j.inform(advice)
}
