package conquer

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridcade/games/conquer/client"
	"gridcade/games/conquer/protocol"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// joinForm is what was last typed to join a session.
type joinForm struct{ ID, Address string }

var joinSetting = prefs.Setting[joinForm]{Key: "conquer.join"}

const joinAdvice = "Type the six characters on the host's screen. On the same network, that is all it takes."

// joinScreen asks for a session ID, and stays until the host has given a seat.
type joinScreen struct {
	common
	id, address *widgets.Entry
	status      *widget.Label
	button      *widgets.Button

	oldAddress string   // remembered from an earlier visit, so perhaps another host's
	attempt    *session // nil unless one is under way
}

func newJoinScreen(c common) *joinScreen {
	last := joinSetting.Get(c.Prefs)
	j := &joinScreen{
		common: c, oldAddress: last.Address,
		id:      widgets.NewEntry("Such as 7KQ2MX"),
		address: widgets.NewEntry("Only if the ID is not enough"),
		status:  widgets.NewParagraph(joinAdvice),
	}
	j.id.SetText(last.ID)
	j.address.SetText(last.Address)
	j.id.OnEdited = func(string) { j.cancel() }
	j.address.OnEdited = j.id.OnEdited
	j.status.Alignment = fyne.TextAlignCenter
	j.button = widgets.NewPrimaryButton("Join", theme.LoginIcon(), func() {
		if j.attempt != nil {
			j.cancel()
		} else {
			j.join()
		}
	})
	return j
}

func (j *joinScreen) Content() fyne.CanvasObject {
	return j.newFormPage("Join a match", "Join", widgets.Column(1,
		widgets.NewForm(j.nameRow(), widgets.Field{Label: "Session ID", Control: j.id}, widgets.Field{Label: "Address", Control: j.address}),
		widgets.AtLeast(0, 10*look.Unit, widgets.Limit(formWidth, 0, j.status)), j.button))
}

func (j *joinScreen) Open() { j.edit(j.id) }

func (j *joinScreen) Close() { j.hangUp() }

func (j *joinScreen) Press(event input.Event) bool {
	switch busy := j.attempt != nil; {
	case event.Proceeds() && !busy:
		j.join()
	case event.Command == input.Back && busy:
		j.cancel()
	case event.Command == input.Back:
		j.showHome()
	default:
		return false
	}
	return true
}

func (j *joinScreen) join() {
	id, err := protocol.ParseSessionID(j.id.Text)
	if err != nil {
		j.refuse(err)
		return
	}
	typed := strings.TrimSpace(j.address.Text)
	if typed == "" {
		joinSetting.Set(j.Prefs, joinForm{ID: string(id)})
		j.search(id, j.refuse)
		return
	}
	address, err := client.ParseAddress(typed)
	if err != nil {
		j.refuse(err)
		return
	}
	joinSetting.Set(j.Prefs, joinForm{ID: string(id), Address: typed})
	j.try(id, client.TCP(address), "Calling the host…", func(err error) {
		// A remembered address may be out of date, so the local network gets a try too.
		if typed == j.oldAddress && isWrongHost(err) {
			j.search(id, func(again error) {
				if !isWrongHost(again) {
					err = again
				}
				j.refuse(err)
			})
			return
		}
		j.refuse(err)
	})
}

func isWrongHost(err error) bool {
	return errors.Is(err, client.ErrUnreachable) || errors.Is(err, client.ErrWrongID) || errors.Is(err, client.ErrNotFound)
}

func (j *joinScreen) search(id protocol.SessionID, failed func(error)) {
	j.try(id, j.net.search, "Looking for the host on this network…", failed)
}

func (j *joinScreen) try(id protocol.SessionID, dial client.Dialer, status string, failed func(error)) {
	attempt := newSession(j.common)
	attempt.id = id
	attempt.answered = func(err error) {
		if err != nil {
			j.hangUp()
			failed(err)
			return
		}
		j.attempt = nil // it lives on as the next screen
		j.Navigator.Show(attempt)
	}
	attempt.client = client.Join(client.Config{Session: id, Name: j.playerName(), Dial: dial, Notify: attempt.notify})
	j.attempt = attempt
	j.say(status, widget.MediumImportance)
}

func (j *joinScreen) hangUp() {
	if j.attempt != nil {
		j.attempt.Close()
		j.attempt = nil
	}
}

func (j *joinScreen) cancel() {
	j.hangUp()
	j.say(joinAdvice, widget.MediumImportance)
}

// refuse says why there is no seat, and offers the field that may put it right.
func (j *joinScreen) refuse(err error) {
	message := err.Error()
	switch {
	case errors.Is(err, protocol.ErrSessionID):
		message = "That is not an ID: " + message + "."
		j.edit(j.id)
	case errors.Is(err, client.ErrWrongID):
		j.edit(j.id)
	case isWrongHost(err), errors.Is(err, client.ErrAddress):
		j.edit(j.address)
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
	j.button.Text, j.button.Icon, j.button.Importance = "Join", theme.LoginIcon(), widget.HighImportance
	if j.attempt != nil {
		j.button.Text, j.button.Icon, j.button.Importance = "Cancel", theme.CancelIcon(), widget.MediumImportance
	}
	j.Navigator.Relayout()
}
