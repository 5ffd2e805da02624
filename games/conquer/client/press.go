package client

import (
	"slices"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/protocol"
)

// press is the box that the player is holding down. It is drawn at once, before
// the server has agreed.
type press struct {
	active    bool
	box       conquer.Box
	claimAt   time.Time
	grantedAt time.Time // when the server's HOLD came
	claimSent bool      // CLAIM has been sent
	released  bool      // the player let go after CLAIM was sent
}

func (v *view) applyCommand(next command) {
	switch {
	case v.Phase != Playing || !v.sawStart:
	case !next.press:
		v.letGo()
	case v.press.active && v.press.box == next.box, !v.Board.Contains(next.box):
	default:
		v.letGo()
		v.startPress(next.box)
	}
}

func (v *view) startPress(box conquer.Box) {
	v.press = press{active: true, box: box, claimAt: v.clock.Now().Add(conquer.HoldTime)}
	v.unanswered = append(v.unanswered, box)
	v.send(protocol.Message{Verb: protocol.Hold, Box: box})
	if v.Holder(box) == conquer.Nobody && v.Board.Owner(box) != v.Me {
		v.showHold(box, v.Me)
	}
}

// letGo ends the press. Once the claim is on its way no RELEASE follows, since
// that would cancel a claim that the server has kept waiting.
func (v *view) letGo() {
	if v.press.claimSent {
		v.press.released = true
	} else if v.press.active {
		v.send(protocol.Message{Verb: protocol.Release, Box: v.press.box})
		v.endPress(Released)
	}
}

func (v *view) endPress(why EventKind) {
	box := v.press.box
	v.press, v.Seats[v.Me].Holding = press{}, false
	v.report(Event{Kind: why, Player: v.Me, Box: box})
}

func (v *view) claimDue() (time.Time, bool) {
	return v.press.claimAt, v.press.active && !v.press.claimSent
}

func (v *view) sendClaim() {
	v.press.claimSent = true
	v.send(protocol.Message{Verb: protocol.Claim, Box: v.press.box})
}

func (v *view) onDeny(box conquer.Box) {
	wasHold := v.markAnswered(box)
	if !v.concernsPress(box) {
		return
	}
	if !wasHold {
		// If our HOLD reached the server late, our CLAIM was too early for it.
		// Claim again when the hold is old enough there.
		claimableAt := v.press.grantedAt.Add(conquer.HoldTime)
		if v.press.claimSent && !v.press.released && claimableAt.Sub(v.clock.Now()) > conquer.ClaimGrace/2 {
			v.press.claimSent, v.press.claimAt = false, claimableAt
			return
		}
		v.send(protocol.Message{Verb: protocol.Release, Box: box})
	}
	v.endPress(Denied)
}

// markAnswered forgets our oldest unanswered HOLD of the box, and reports whether
// there was one. The server answers in order, so older ones are forgotten too.
func (v *view) markAnswered(box conquer.Box) bool {
	i := slices.Index(v.unanswered, box)
	v.unanswered = v.unanswered[i+1:]
	return i >= 0
}

// concernsPress reports whether the box is pressed and all our holds are
// answered, so that news of the box concerns this press and no earlier one.
func (v *view) concernsPress(box conquer.Box) bool {
	return v.press.active && v.press.box == box && len(v.unanswered) == 0
}
