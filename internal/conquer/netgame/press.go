package netgame

import (
	"slices"
	"time"

	"gridcade/games/conquer"
	"gridcade/internal/netplay/presence"
)

// press is the box that the player is holding down. It is drawn at once, before
// the host has agreed.
type press struct {
	active    bool
	box       conquer.Box
	claimAt   time.Time
	grantedAt time.Time // when the host's HOLD came
	claimSent bool      // CLAIM has been sent
	released  bool      // the player let go after CLAIM was sent
}

func (f *feed) pressBox(box conquer.Box, now time.Time) {
	if f.player.Sees().Phase != presence.Playing || !f.sawStart || !f.Board.Contains(box) || f.press.active && f.press.box == box {
		return
	}
	f.letGo()
	f.press = press{active: true, box: box, claimAt: now.Add(conquer.HoldTime)}
	f.unanswered = append(f.unanswered, box)
	f.player.Send(about(Hold, box))
	if f.Holder(box) == conquer.Nobody && f.Board.Owner(box) != f.me {
		f.showHold(box, f.me, now)
	}
}

// letGo ends the press. Once the claim is on its way no RELEASE follows, since
// that would cancel a claim that the host has kept waiting.
func (f *feed) letGo() {
	if f.press.claimSent {
		f.press.released = true
	} else if f.press.active {
		f.player.Send(about(Release, f.press.box))
		f.endPress(Released)
	}
}

func (f *feed) endPress(why EventKind) {
	box := f.press.box
	f.press, f.Grips[f.me].Holding = press{}, false
	f.report(Event{Kind: why, Player: f.me, Box: box})
}

func (f *feed) claimDue() (time.Time, bool) {
	return f.press.claimAt, f.press.active && !f.press.claimSent
}

func (f *feed) sendClaim() {
	f.press.claimSent = true
	f.player.Send(about(Claim, f.press.box))
}

func (f *feed) onDeny(box conquer.Box, at time.Time) {
	wasHold := f.markAnswered(box)
	if !f.concernsPress(box) {
		return
	}
	if !wasHold {
		// If our HOLD reached the host late, our CLAIM was too early for it.
		// Claim again when the hold is old enough there.
		claimableAt := f.press.grantedAt.Add(conquer.HoldTime)
		if f.press.claimSent && !f.press.released && claimableAt.Sub(at) > conquer.ClaimGrace/2 {
			f.press.claimSent, f.press.claimAt = false, claimableAt
			return
		}
		f.player.Send(about(Release, box))
	}
	f.endPress(Denied)
}

// markAnswered forgets our oldest unanswered HOLD of the box, and reports whether
// there was one. The host answers in order, so older ones are forgotten too.
func (f *feed) markAnswered(box conquer.Box) bool {
	i := slices.Index(f.unanswered, box)
	f.unanswered = f.unanswered[i+1:]
	return i >= 0
}

// concernsPress reports whether the box is pressed and all our holds are
// answered, so that news of the box concerns this press and no earlier one.
func (f *feed) concernsPress(box conquer.Box) bool {
	return f.press.active && f.press.box == box && len(f.unanswered) == 0
}
