package snake

import (
	"slices"
	"testing"

	"gridcade/ui/sound"
)

func TestSoundsAreHeardAndLeaveHeadroom(t *testing.T) {
	for name, effect := range map[string]sound.Effect{"meal": mealSound(2), "highest meal": mealSound(6), "loss": lossSound, "win": winSound} {
		if peak := slices.Max(effect.Render()); peak < 0.15 || peak > 0.8 {
			t.Errorf("the %s peaks at %.2f", name, peak)
		}
	}
}
