package overflow

import (
	"slices"

	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/overflow/internal/scene"
)

// hints returns the key bar for the state of the game.
func (p *playScreen) hints() []hints.Hint {
	again, camera := hints.Primary("Play again"), []hints.Hint{zoomHint}
	if p.view.mode == scene.Free { // a camera that follows cannot be turned
		camera = []hints.Hint{dragHint, stickHint, zoomHint}
	}
	switch {
	case p.topTen.isOpen() && p.Ended():
		return []hints.Hint{again, chooseHint, selectHint, hints.Of("Close", input.TopTen)}
	case p.topTen.isOpen():
		return []hints.Hint{chooseHint, selectHint, hints.Of("Close", input.TopTen)}
	case p.name != nil:
		return append(p.name.Hints(), mapsHint)
	case p.Ended():
		return slices.Concat([]hints.Hint{again}, camera, []hints.Hint{topTenHint, mapsHint})
	case p.Paused():
		return slices.Concat([]hints.Hint{chooseHint, selectHint, hints.Of("Resume", input.Pause)}, camera, []hints.Hint{topTenHint})
	}
	return slices.Concat([]hints.Hint{turnHint, hints.Of("Chase (camera)", input.Chase).Brief(), hints.Of("Follow (camera)", input.Follow).Brief()},
		camera, []hints.Hint{pauseHint, topTenHint, mapsHint})
}
