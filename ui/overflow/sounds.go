package overflow

import (
	"slices"
	"time"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/ui/internal/arenaview"
	"gridcade/ui/sound"
)

const ms = time.Millisecond

var (
	// A fruit plays a note for each point that it is worth.
	fruitNotes = sound.Arpeggio(sound.Note{Voice: sound.Pluck, Length: 160 * ms, Gain: 0.7}, 40*ms, 72, 76, 79, 84, 88)
	crunch     = sound.Effect{{Voice: sound.Snare, Pitch: 76, Length: 60 * ms, Gain: 0.35}}

	pillSound = sound.Effect{
		{Voice: sound.Sine, Pitch: 81, Slide: -12, Length: 110 * ms, Gain: 0.7},
		{Voice: sound.Sine, Pitch: 72, Slide: -12, At: 100 * ms, Length: 160 * ms, Gain: 0.7},
	}
	boosterSound = sound.Effect{
		{Voice: sound.Pulse, Pitch: 57, Slide: 24, Length: 280 * ms, Gain: 0.5},
		{Voice: sound.Noise, Pitch: 60, Slide: 24, Length: 280 * ms, Gain: 0.35},
	}
	shieldSound = slices.Concat(
		sound.Arpeggio(sound.Note{Voice: sound.Bell, Gain: 0.4}, 30*ms, 74, 81, 86),
		sound.Effect{{Voice: sound.Bass, Pitch: 50, Length: 400 * ms, Gain: 0.4}})

	biteSound = slices.Concat(
		sound.Effect{{Voice: sound.Crash, Gain: 0.7}, {Voice: sound.Kick, Gain: 0.6}},
		sound.Arpeggio(sound.Note{Voice: sound.Triangle, At: 160 * ms, Length: 220 * ms, Gain: 0.55}, 170*ms, 64, 61, 58, 52))
	winSound = slices.Concat(
		sound.Arpeggio(sound.Note{Voice: sound.Pulse, At: 200 * ms, Length: 140 * ms, Gain: 0.5}, 110*ms, 67, 72, 76, 79),
		sound.Arpeggio(sound.Note{Voice: sound.Bell, At: 640 * ms, Gain: 0.35}, 0, 76, 79, 84))
)

var matchSounds = arenaview.Sounds{
	Meal: func(int) sound.Effect { return slices.Concat(crunch, fruitNotes[:2]) },
	Loss: biteSound,
}

func soundOf(event overflow.Event) sound.Effect {
	switch {
	case event.Status == games.Over:
		return biteSound
	case event.Status == games.Won:
		return winSound
	case event.Item.Kind == overflow.Pill:
		return pillSound
	case event.Item.Kind == overflow.Booster:
		return boosterSound
	case event.Item.Kind == overflow.Shield:
		return shieldSound
	default:
		return slices.Concat(crunch, fruitNotes[:event.Item.Value])
	}
}
