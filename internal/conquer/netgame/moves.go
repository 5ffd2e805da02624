package netgame

import (
	"time"

	"gridcade/games/conquer"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wire"
	"gridcade/internal/phrase"
)

var errOffBoard = phrase.Errorf("the host tells of a box that is off the board")

// onMove takes in a HOLD, CLAIM, RELEASE or DENY.
func (f *feed) onMove(m wire.Message, at time.Time) error {
	fields := m.Fields()
	box, player := readBox(fields), conquer.Nobody
	if m.Verb == Hold || m.Verb == Claim {
		player = readPlayer(fields)
	}
	if err := fields.End(); err != nil || f.player.Sees().Phase != presence.Playing {
		return err
	}
	if !f.Board.Contains(box) {
		return errOffBoard
	}
	switch m.Verb {
	case Hold:
		f.catchingUp = false
		f.onHold(box, player, at)
	case Claim:
		f.onClaim(box, player)
	case Release:
		f.onRelease(box)
	default:
		f.onDeny(box, at)
	}
	return nil
}

func (f *feed) onHold(box conquer.Box, player conquer.Player, at time.Time) {
	if player == f.me && f.markAnswered(box) {
		if !f.concernsPress(box) {
			return // a press that we have since let go
		}
		f.press.grantedAt = at
	}
	if f.Holder(box) != player {
		f.showHold(box, player, at)
	}
}

func (f *feed) showHold(box conquer.Box, player conquer.Player, since time.Time) {
	f.hideHold(box)
	f.Grips[player] = Grip{Holding: true, Box: box, Since: since}
	f.report(Event{Kind: Held, Player: player, Box: box})
}

func (f *feed) hideHold(box conquer.Box) {
	if holder := f.Holder(box); holder != conquer.Nobody {
		f.Grips[holder].Holding = false
	}
}

func (f *feed) onClaim(box conquer.Box, player conquer.Player) {
	event := Event{Kind: Claimed, Player: player, Box: box, Robbed: f.Board.Owner(box)}
	if f.catchingUp || event.Robbed == player {
		event = Event{}
	}
	if f.concernsPress(box) {
		f.press = press{}
	}
	f.hideHold(box)
	f.Board.Give(box, player)
	f.report(event)
}

func (f *feed) onRelease(box conquer.Box) {
	holder := f.Holder(box)
	if holder == conquer.Nobody || holder == f.me && len(f.unanswered) > 0 {
		return // the echo of a release that we have already shown
	}
	if holder == f.me {
		f.press = press{}
	}
	f.hideHold(box)
	f.report(Event{Kind: Released, Player: holder, Box: box})
}
