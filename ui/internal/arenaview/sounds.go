package arenaview

import (
	"time"

	"gridcade/internal/arena"
	"gridcade/ui/internal/screen"
	"gridcade/ui/sound"
)

var knockoutSound = sound.Effect{
	{Voice: sound.Kick, Gain: 0.5},
	{Voice: sound.Pulse, Pitch: 72, Slide: -19, Length: 300 * time.Millisecond, Gain: 0.3},
}

// Sounds is what a game plays for a player's own snake.
type Sounds struct {
	Meal func(length int) sound.Effect
	Loss sound.Effect
}

// Of returns the sound of an event for the people at this computer, or nil. Rivals are quieter.
func (s Sounds) Of(event arena.Event, game *arena.Game, lineup screen.Lineup) sound.Effect {
	own, length := IsLocal(lineup, event.Seat), game.Snake(event.Seat).Length()
	switch {
	case event.Kind == arena.WentOut && own:
		return s.Loss
	case event.Kind == arena.WentOut:
		return knockoutSound
	case event.Kind != arena.Ate:
		return nil
	case own:
		return s.Meal(length)
	case len(lineup.Local) == 0:
		return s.Meal(length).Softened(0.55)
	}
	return s.Meal(length).Softened(0.25)
}
