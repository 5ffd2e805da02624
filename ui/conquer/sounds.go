package conquer

import (
	"slices"
	"time"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/ui/sound"
)

const ms = time.Millisecond

var (
	joinSound  = sound.Arpeggio(sound.Note{Voice: sound.Pluck, Gain: 0.7}, 80*ms, 67, 74)
	leaveSound = sound.Arpeggio(sound.Note{Voice: sound.Pluck, Gain: 0.6}, 80*ms, 69, 62)

	holdSound    = sound.Effect{{Voice: sound.Triangle, Pitch: 62, Slide: 7, Length: 110 * ms, Gain: 0.6}}
	releaseSound = sound.Effect{{Voice: sound.Sine, Pitch: 64, Slide: -7, Length: 90 * ms, Gain: 0.4}}
	denySound    = sound.Arpeggio(sound.Note{Voice: sound.Bass, Length: 70 * ms, Gain: 0.8}, 90*ms, 46, 46)
	threatSound  = sound.Arpeggio(sound.Note{Voice: sound.Pulse, Length: 50 * ms, Gain: 0.25}, 70*ms, 75, 74)

	claimSound  = sound.Arpeggio(sound.Note{Voice: sound.Bell, Length: 450 * ms, Gain: 0.6}, 70*ms, 79, 86)
	stealSound  = slices.Concat(whoosh, sound.Arpeggio(sound.Note{Voice: sound.Bell, Length: 450 * ms, Gain: 0.5}, 60*ms, 79, 86, 91))
	robbedSound = sound.Effect{{Voice: sound.Kick}, {Voice: sound.Pulse, Pitch: 67, Slide: -14, Length: 280 * ms, Gain: 0.6}}
	rivalSound  = sound.Effect{{Voice: sound.Pluck, Pitch: 55, Length: 140 * ms, Gain: 0.35}}
	whoosh      = sound.Effect{{Voice: sound.Noise, Pitch: 60, Slide: 18, Length: 160 * ms, Gain: 0.35}}

	winSound = slices.Concat(
		sound.Arpeggio(sound.Note{Voice: sound.Pulse, Length: 130 * ms, Gain: 0.5, At: 200 * ms}, 110*ms, 67, 71, 74, 79),
		sound.Arpeggio(sound.Note{Voice: sound.Bell, Gain: 0.4, At: 640 * ms}, 0, 79, 83, 86))
	loseSound = sound.Arpeggio(sound.Note{Voice: sound.Triangle, Length: 300 * ms, Gain: 0.6, At: 200 * ms}, 220*ms, 67, 63, 60, 55)
	tieSound  = sound.Arpeggio(sound.Note{Voice: sound.Triangle, Length: 260 * ms, Gain: 0.6, At: 200 * ms}, 220*ms, 67, 72, 67)
)

// soundOf returns what this player hears of an event, which is often nothing.
func soundOf(state *client.State, event client.Event) sound.Effect {
	mine := event.Player == state.Me
	switch kind := event.Kind; {
	case kind == client.Joined && !mine:
		return joinSound
	case kind == client.Left:
		return leaveSound
	case kind == client.Held && mine:
		return holdSound
	case kind == client.Held && state.Board.Owner(event.Box) == state.Me:
		return threatSound
	case kind == client.Released && mine:
		return releaseSound
	case kind == client.Denied:
		return denySound
	case kind == client.Claimed:
		return claimSoundOf(state.Me, event)
	case kind == client.Finished:
		return resultSoundOf(state)
	}
	return nil
}

func claimSoundOf(me conquer.Player, claim client.Event) sound.Effect {
	switch {
	case claim.Robbed == me:
		return robbedSound
	case claim.Player != me:
		return rivalSound
	case claim.Robbed != conquer.Nobody:
		return stealSound
	}
	return claimSound
}

func resultSoundOf(state *client.State) sound.Effect {
	switch state.Winner {
	case state.Me:
		return winSound
	case conquer.Nobody:
		return tieSound
	}
	return loseSound
}
