package client

import (
	"slices"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/protocol"
)

// press is the player's finger on a box. It shows before the server has agreed.
type press struct {
	active  bool
	box     conquer.Box
	claimAt time.Time
	granted time.Time // when the server's HOLD came
	claimed bool      // CLAIM has been sent
	lifted  bool      // the player let go after that
}

func (v *view) follow(next intent) {
	switch {
	case v.Phase != Playing || !v.sawStart:
	case !next.press:
		v.lift()
	case v.press.active && v.press.box == next.box, !v.Board.Contains(next.box):
	default:
		v.lift()
		v.pressOn(next.box)
	}
}

func (v *view) pressOn(box conquer.Box) {
	v.press = press{active: true, box: box, claimAt: v.clock.Now().Add(conquer.HoldTime)}
	v.asked = append(v.asked, box)
	v.send(protocol.Message{Verb: protocol.Hold, Box: box})
	if v.Holder(box) == conquer.Nobody && v.Board.Owner(box) != v.Me {
		v.showHold(box, v.Me)
	}
}

// lift ends the press. Once the claim is on its way no RELEASE follows, since
// that would cancel a claim that the server has kept waiting.
func (v *view) lift() {
	if v.press.claimed {
		v.press.lifted = true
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
	return v.press.claimAt, v.press.active && !v.press.claimed
}

func (v *view) claim() {
	v.press.claimed = true
	v.send(protocol.Message{Verb: protocol.Claim, Box: v.press.box})
}

func (v *view) denied(box conquer.Box) {
	wasHold := v.answer(box)
	if !v.concernsPress(box) {
		return
	}
	if !wasHold {
		// A hold that was delayed on its way makes its claim early: ask again.
		ripe := v.press.granted.Add(conquer.HoldTime)
		if v.press.claimed && !v.press.lifted && ripe.Sub(v.clock.Now()) > conquer.ClaimGrace/2 {
			v.press.claimed, v.press.claimAt = false, ripe
			return
		}
		v.send(protocol.Message{Verb: protocol.Release, Box: box})
	}
	v.endPress(Denied)
}

// answer ticks off our oldest unanswered hold of the box, if there is one. The
// server answers in order, so any before it will get no answer now.
func (v *view) answer(box conquer.Box) bool {
	i := slices.Index(v.asked, box)
	v.asked = v.asked[i+1:]
	return i >= 0
}

// concernsPress reports whether the box is pressed and all our holds are
// answered, so that news of the box concerns this press and no earlier one.
func (v *view) concernsPress(box conquer.Box) bool {
	return v.press.active && v.press.box == box && len(v.asked) == 0
}
