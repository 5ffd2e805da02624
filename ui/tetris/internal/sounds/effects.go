package sounds

import (
	"slices"
	"time"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/sound"
)

const ms = time.Millisecond

// The pitched effects keep to D minor's pentatonic scale, so they suit any bar
// of the tune.
var (
	click = sound.Effect{{Voice: sound.Triangle, Pitch: 86, Slide: -5, Length: 24 * ms, Gain: 0.45}}
	turn  = sound.Effect{{Voice: sound.Triangle, Pitch: 77, Slide: 4, Length: 45 * ms, Gain: 0.4}}
	swap  = sound.Effect{{Voice: sound.Noise, Pitch: 72, Slide: 14, Length: 110 * ms, Gain: 0.4}}

	crash     = sound.Effect{{Voice: sound.Crash, Pitch: 64, Length: 200 * ms, Gain: 0.6}, {Voice: sound.Kick, Gain: 0.4}}
	hardCrash = sound.Effect{{Voice: sound.Crash, Length: 260 * ms, Gain: 0.8}, {Voice: sound.Kick, Gain: 0.7}}

	bell  = sound.Note{Voice: sound.Bell, At: 30 * ms, Gain: 0.6}
	bells = [...]sound.Effect{
		1: sound.Arpeggio(bell, 60*ms, 81, 86),
		2: sound.Arpeggio(bell, 60*ms, 81, 86, 89),
		3: sound.Arpeggio(bell, 55*ms, 81, 86, 89, 93),
		4: slices.Concat(
			sound.Arpeggio(bell, 50*ms, 81, 86, 89, 93, 96, 98),
			sound.Arpeggio(sound.Note{Voice: sound.Bell, Length: 1500 * ms, Gain: 0.45}, 0, 62, 69, 74),
		),
	}
	spin       = sound.Effect{{Voice: sound.Pulse, Pitch: 62, Slide: 24, Length: 160 * ms, Gain: 0.4}}
	comboScale = []float64{62, 65, 67, 69, 72, 74, 77, 79, 81, 84, 86}

	levelUp = sound.Arpeggio(sound.Note{Voice: sound.Pulse, At: 250 * ms, Length: 110 * ms, Gain: 0.45}, 75*ms, 69, 74, 77, 81, 86)
	lost    = sound.Arpeggio(sound.Note{Voice: sound.Triangle, At: 200 * ms, Length: 320 * ms, Gain: 0.7}, 190*ms, 69, 65, 62, 57, 50)
	won     = slices.Concat(
		sound.Arpeggio(sound.Note{Voice: sound.Pulse, At: 300 * ms, Gain: 0.5}, 110*ms, 62, 66, 69, 74),
		sound.Arpeggio(sound.Note{Voice: sound.Bell, At: 740 * ms, Length: 1200 * ms, Gain: 0.45}, 0, 74, 78, 81, 86),
	)
)

// Of returns the sound of an event, in a game that has that status.
func Of(event tetris.Event, status games.Status) sound.Effect {
	switch event.Type {
	case tetris.Moved:
		return click
	case tetris.Turned:
		return turn
	case tetris.Held:
		return swap
	case tetris.Locked:
		return ofLock(event)
	case tetris.LevelRose:
		return levelUp
	}
	if status == games.Won {
		return won
	}
	return lost
}

func ofLock(event tetris.Event) sound.Effect {
	impact := crash
	if event.Dropped > 0 {
		impact = hardCrash
	}
	effect := slices.Concat(impact, bells[event.Clear.Lines])
	if event.Clear.Spin != tetris.NoSpin {
		effect = append(effect, spin...)
	}
	if combo := event.Clear.Combo; combo > 0 {
		effect = append(effect, sound.Note{Voice: sound.Pluck, Pitch: comboScale[min(combo, len(comboScale))-1], Gain: 0.7})
	}
	return effect
}
