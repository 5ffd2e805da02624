package client

import (
	"gridcade/games/conquer"
	"gridcade/games/conquer/protocol"
)

// applyMove takes in a HOLD, CLAIM, RELEASE or DENY.
func (v *view) applyMove(m protocol.Message) error {
	if v.Phase != Playing {
		return nil
	}
	if !v.Board.Contains(m.Box) {
		return ErrNonsense
	}
	switch m.Verb {
	case protocol.Hold:
		v.catchingUp = false
		v.onHold(m.Box, m.Player)
	case protocol.Claim:
		v.onClaim(m.Box, m.Player)
	case protocol.Release:
		v.onRelease(m.Box)
	default:
		v.onDeny(m.Box)
	}
	return nil
}

func (v *view) onHold(box conquer.Box, player conquer.Player) {
	if player == v.Me && v.markAnswered(box) {
		if !v.concernsPress(box) {
			return // a press that we have since let go
		}
		v.press.grantedAt = v.clock.Now()
	}
	if v.Holder(box) != player {
		v.showHold(box, player)
	}
}

func (v *view) showHold(box conquer.Box, player conquer.Player) {
	v.hideHold(box)
	v.addToMatch(player)
	seat := &v.Seats[player]
	seat.Holding, seat.Box, seat.Since = true, box, v.clock.Now()
	v.report(Event{Kind: Held, Player: player, Box: box})
}

func (v *view) hideHold(box conquer.Box) {
	if holder := v.Holder(box); holder != conquer.Nobody {
		v.Seats[holder].Holding = false
	}
}

func (v *view) onClaim(box conquer.Box, player conquer.Player) {
	event := Event{Kind: Claimed, Player: player, Box: box, Robbed: v.Board.Owner(box)}
	if v.catchingUp || event.Robbed == player {
		event = Event{}
	}
	if v.concernsPress(box) {
		v.press = press{}
	}
	v.hideHold(box)
	v.addToMatch(player)
	v.Board.Give(box, player)
	v.report(event)
}

func (v *view) onRelease(box conquer.Box) {
	holder := v.Holder(box)
	if holder == conquer.Nobody || holder == v.Me && len(v.unanswered) > 0 {
		return // the echo of a release that we have already shown
	}
	if holder == v.Me {
		v.press = press{}
	}
	v.hideHold(box)
	v.report(Event{Kind: Released, Player: holder, Box: box})
}
