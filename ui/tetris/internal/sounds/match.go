package sounds

import (
	"slices"
	"time"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/internal/tetris/versus"
	"gridcade/ui/sound"
)

// MatchTempo returns the tune's beats a minute in a match. It leaves room to
// quicken at any level, for a stack that is near the top.
func MatchTempo(level int, nearTop bool) float64 {
	const first, perLevel, alarmed = 108, 3, 184
	if nearTop {
		return alarmed
	}
	return float64(first + perLevel*(level-1))
}

var (
	launch = sound.Effect{
		{Voice: sound.Noise, Pitch: 66, Slide: 26, Length: 300 * ms, Gain: 0.5},
		{Voice: sound.Pulse, Pitch: 62, Slide: 19, Length: 220 * ms, Gain: 0.3},
	}
	incoming = sound.Effect{
		{Voice: sound.Noise, Pitch: 90, Slide: -24, Length: 320 * ms, Gain: 0.45},
		{Voice: sound.Pulse, Pitch: 81, Slide: -19, Length: 320 * ms, Gain: 0.25},
	}
	hit      = append(sound.Arpeggio(sound.Note{Voice: sound.Pulse, Length: 70 * ms, Gain: 0.45}, 90*ms, 57, 57), sound.Note{Voice: sound.Snare, Gain: 0.5})
	parry    = append(sound.Arpeggio(sound.Note{Voice: sound.Pluck, Gain: 0.55}, 35*ms, 86, 93), sound.Note{Voice: sound.Hat, Gain: 0.6})
	knockout = sound.Effect{{Voice: sound.Crash, Pitch: 55, Length: 600 * ms, Gain: 0.55}, {Voice: sound.Pulse, Pitch: 69, Slide: -24, Length: 450 * ms, Gain: 0.35}}
)

// rumble grows with the rows that rise.
func rumble(rows int) sound.Effect {
	length := 160*ms + 30*ms*time.Duration(rows)
	return sound.Effect{{Voice: sound.Bass, Pitch: 33, Slide: 7, Length: length, Gain: 0.6}, {Voice: sound.Crash, Pitch: 45, Length: length, Gain: 0.45}}
}

// OfMatch returns the sound of an event for the people who play the local seats,
// or for a watcher if there are none. It may be nil.
func OfMatch(event versus.Event, local []int) sound.Effect {
	const watched, rivals = 0.55, 0.22
	played := event.Type == versus.Played
	switch {
	case slices.Contains(local, event.Seat):
		return ofOwnSeat(event)
	case event.Type == versus.Sent && slices.Contains(local, event.Rival):
		return incoming
	case event.Type == versus.WentOut:
		return knockout
	case played && event.Solo.Type != tetris.Locked:
		return nil
	case len(local) == 0:
		return ofOwnSeat(event).Softened(watched)
	case event.Type == versus.Sent:
		return launch.Softened(rivals)
	case played:
		return bells[event.Solo.Clear.Lines].Softened(rivals)
	}
	return nil
}

func ofOwnSeat(event versus.Event) sound.Effect {
	switch event.Type {
	case versus.Played:
		return Of(event.Solo, games.Over) // a board only ends by losing
	case versus.Sent:
		return launch.Transposed(float64(min(event.Rows, 6) - 1))
	case versus.Cancelled:
		return parry
	case versus.Arrived:
		return hit
	case versus.Rose:
		return rumble(event.Rows)
	}
	return nil
}
