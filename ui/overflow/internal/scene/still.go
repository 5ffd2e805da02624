package scene

import (
	"image"

	"gridcade/games/overflow"
	"gridcade/ui/render3d"
)

// Still returns a small picture of a game, with the snake in the foreground. It
// is quick enough for the UI goroutine if the terrain is small.
func Still(g *overflow.Game, width, height int) *image.RGBA {
	w := newWorld(g.Terrain(), quality{rays: 2, texels: 40_000}, clearSky())
	target := faceCentre(g.Segment(0).Face).Along(zenith, 3)
	r := rig{target: target, axes: render3d.Facing(homeView, zenith), distance: followDistance}

	s := stage{calm: true}
	s.set(w, g, r.camera(), width, height)
	renderer := render3d.NewRenderer()
	defer renderer.Close()
	return renderer.Draw(&s.Scene, width, height)
}
