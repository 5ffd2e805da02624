package conquer

import (
	"slices"
	"time"

	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/ui/conquer/internal/scene"
	"gridcade/ui/sound"
)

const ms = time.Millisecond

var (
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

// soundOf returns what is heard of an event at this computer, which is often nothing.
func soundOf(s *scene.Scene, event netgame.Event) sound.Effect {
	mine := s.IsLocal(event.Player)
	switch kind := event.Kind; {
	case kind == netgame.Held && s.IsLocal(s.Board.Owner(event.Box)):
		return threatSound
	case kind == netgame.Held && mine:
		return holdSound
	case kind == netgame.Released && mine:
		return releaseSound
	case kind == netgame.Denied:
		return denySound
	case kind == netgame.Claimed:
		return claimSoundOf(s, event)
	case kind == netgame.Finished:
		return resultSoundOf(s)
	}
	return nil
}

func claimSoundOf(s *scene.Scene, claim netgame.Event) sound.Effect {
	switch mine := s.IsLocal(claim.Player); {
	case mine && claim.Robbed != conquer.Nobody:
		return stealSound
	case mine:
		return claimSound
	case s.IsLocal(claim.Robbed):
		return robbedSound
	}
	return rivalSound
}

func resultSoundOf(s *scene.Scene) sound.Effect {
	switch {
	case s.Victor() == conquer.Nobody:
		return tieSound
	case s.IsLocal(s.Victor()) || s.Watching:
		return winSound
	}
	return loseSound
}
