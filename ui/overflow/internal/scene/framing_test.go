package scene

import (
	"math"
	"testing"

	"gridcade/games/overflow/worlds"
)

func TestATurningWorldKeepsClearOfTheMargins(t *testing.T) {
	const top, bottom = 80, 64
	for _, name := range worlds.Names() {
		ground, _ := worlds.Build(name)
		w := newWorld(ground, ground.Faces(), quality{rays: 1, variants: 1}, clearSky())
		for _, size := range [][2]int{{800, 520}, {800, 900}, {1920, 1000}} {
			v := NewView()
			v.Browse(w)
			v.KeepClear(float32(size[0]), float32(size[1]), top, bottom)
			highest, lowest := math.Inf(1), math.Inf(-1)
			for range 16 {
				v.rig.axes = v.rig.axes.Turned(zenith.Scale(math.Pi / 8))
				ruler := v.rig.camera().Ruler(size[0], size[1])
				for _, f := range ground.Faces() {
					_, y := ruler.Place(faceCentre(f))
					highest, lowest = min(highest, y), max(lowest, y)
				}
			}
			if highest < top || lowest > float64(size[1]-bottom) || lowest-highest < 200 {
				t.Errorf("%s in %v reaches from %.0f to %.0f", name, size, highest, lowest)
			}
		}
	}
}
