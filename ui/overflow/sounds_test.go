package overflow

import (
	"slices"
	"testing"

	"gridcade/games"
	"gridcade/games/overflow"
)

func TestEachEventHasItsOwnSoundAndNoneClips(t *testing.T) {
	events := []overflow.Event{{Status: games.Over}, {Status: games.Won}}
	for _, kind := range []overflow.Kind{overflow.Fruit, overflow.Pill, overflow.Booster, overflow.Shield} {
		events = append(events, overflow.Event{Item: overflow.Item{Kind: kind, Value: overflow.MaxFruitValue}})
	}
	for i, event := range events {
		samples := soundOf(event).Render()
		if peak := max(slices.Max(samples), -slices.Min(samples)); peak < 0.1 || peak > 0.95 {
			t.Errorf("%+v peaks at %.2f", event, peak)
		}
		for _, other := range events[:i] {
			if slices.Equal(soundOf(event), soundOf(other)) {
				t.Errorf("%+v sounds like %+v", event, other)
			}
		}
	}
}
