package snake

import (
	"slices"
	"time"

	"gridcade/ui/internal/arenaview"
	"gridcade/ui/sound"
)

const ms = time.Millisecond

var (
	eatSound = sound.Effect{
		{Voice: sound.Sine, Pitch: 60, Slide: 12, Length: 70 * ms, Gain: 0.9},
		{Voice: sound.Pluck, Pitch: 79, At: 50 * ms, Length: 220 * ms},
	}
	lossSound = slices.Concat(
		sound.Effect{{Voice: sound.Kick}, {Voice: sound.Crash, Pitch: 60, Gain: 0.7}},
		sound.Arpeggio(sound.Note{Voice: sound.Triangle, At: 180 * ms, Length: 160 * ms, Gain: 0.7}, 160*ms, 67, 63, 60),
		sound.Effect{{Voice: sound.Bass, Pitch: 55, Slide: -5, At: 660 * ms, Length: 450 * ms, Gain: 0.8}},
	)
	winSound = slices.Concat(
		sound.Arpeggio(sound.Note{Voice: sound.Pulse, At: 150 * ms, Length: 130 * ms, Gain: 0.8}, 110*ms, 67, 72, 76, 74, 79, 83),
		sound.Arpeggio(sound.Note{Voice: sound.Bell, At: 820 * ms, Length: 1400 * ms, Gain: 0.6}, 30*ms, 72, 79, 84, 88),
	)
)

// mealSound climbs and falls along a pentatonic scale as the snake grows, so
// that a hundred meals do not sound the same.
func mealSound(length int) sound.Effect {
	scale := [...]float64{4, 2, 0, 2, 4, 7, 9, 7}
	return eatSound.Transposed(scale[length%len(scale)])
}

var matchSounds = arenaview.Sounds{Meal: mealSound, Loss: lossSound}
