// Package join is the screen that asks for a session ID, and stays until the host,
// of whichever game, has answered.
package join

import (
	"errors"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/games"
	"gridcade/internal/netplay/discovery"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/together"
	"gridcade/ui/internal/together/session"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// Form is what a player types to join a session.
type Form struct {
	ID, Address string
	Watch       bool `json:"-"`
}

// lastForm has its key from when only Deny and Conquer could be joined.
var lastForm = prefs.Setting[Form]{Key: "conquer.join"}

const advice = "Type the six characters on the host's screen. On the same network, that is all it takes."

type joinScreen struct {
	screen.Base
	screen.Services
	catalog screen.Catalog
	atOnce  bool

	name, id, address *widgets.Entry
	watch             *widgets.Choice[bool]
	status            *widget.Label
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
		name: screen.NewNameField(services.Prefs), status: widgets.NewParagraph(advice),
		id: widgets.NewEntry(say.Text("Such as 7KQ2MX")), address: widgets.NewEntry(say.Text("Only if the ID is not enough")),
	}
	if !j.atOnce {
		form = lastForm.Get(j.Prefs)
		j.oldAddress = form.Address
	}
	j.id.SetText(form.ID)
	j.address.SetText(form.Address)
	j.id.OnEdited = func(string) { j.cancel() }
	j.address.OnEdited = j.id.OnEdited
	j.watch = widgets.NewChoice([]widgets.Option[bool]{{Label: say.Text("Play")}, {Label: say.Text("Watch"), Value: true}}, form.Watch, func(bool) { j.cancel() })
	j.status.Alignment = fyne.TextAlignCenter
	j.button = widgets.NewPrimaryButton(say.Text("Join"), theme.LoginIcon(), func() {
		if j.attempt != nil {
			j.cancel()
		} else {
			j.join()
		}
	})
	j.nearby = newNearby(catalog, j.choose)
	return j
}

func (j *joinScreen) Content() fyne.CanvasObject {
	form := widgets.Column(1,
		widgets.NewForm(widgets.Field{Label: say.Text("Name"), Control: j.name}, widgets.Field{Label: say.Text("Session ID"), Control: j.id},
			widgets.Field{Label: say.Text("Address"), Control: j.address}, widgets.Field{Label: say.Text("Join to"), Control: j.watch}),
		widgets.AtLeast(0, 13*look.Unit, widgets.Limit(64*look.Unit, 0, j.status)), j.button)
	body := widgets.Beside(2, nil, widgets.NewPanel(form), widgets.AtLeast(36*look.Unit, 0, j.nearby.panel))
	header := screen.NewHeader("Back", j.Navigator.GoHome, widgets.NewHeading(say.Text("Join a match"), look.Heading).Centered(), j.Navigator.ShowHelp)
	return screen.NewPage(header, widgets.Limit(104*look.Unit, 0, body), hints.NewBar(j.Input, input.Menus,
		hints.Of("Move", input.Up, input.Down), hints.Of("Select", input.Confirm).PadOnly(), hints.Primary("Join"), hints.Of("Back", input.Back)))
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
	j.say("Ask "+host.Name+" for the rest of the ID.", widget.MediumImportance)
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
	status := say.Text("Calling the host…")
	if request.Address == "" {
		status = say.Text("Looking for the host on this network…")
	}
	j.say(status, widget.MediumImportance)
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
	j.say(advice, widget.MediumImportance)
}

// refuse says why there is no seat, and offers the field that may put it right.
func (j *joinScreen) refuse(err error) {
	message := err.Error()
	switch {
	case errors.Is(err, wire.ErrSessionID):
		message = "That is not an ID: " + message + "."
		j.edit(j.id)
	case errors.Is(err, presence.ErrWrongID):
		j.edit(j.id)
	case isWrongHost(err), errors.Is(err, presence.ErrAddress):
		j.edit(j.address)
	case errors.Is(err, presence.ErrFull), errors.Is(err, presence.ErrStarted):
		message += say.Text(" You can join to watch.")
	}
	j.say(message, widget.DangerImportance)
}

func (j *joinScreen) edit(field *widgets.Entry) {
	if !j.Dialogs.IsOpen() { // a dialog keeps the keyboard
		focus.Set(field)
		field.SelectAll()
	}
}

func (j *joinScreen) say(status string, importance widget.Importance) {
	j.status.Importance = importance
	j.status.SetText(status)
	j.button.Text, j.button.Icon, j.button.Importance = say.Text("Join"), theme.LoginIcon(), widget.HighImportance
	if j.attempt != nil {
		j.button.Text, j.button.Icon, j.button.Importance = say.Text("Cancel"), theme.CancelIcon(), widget.MediumImportance
	}
	j.Navigator.Relayout()
}
