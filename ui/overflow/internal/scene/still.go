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
	r, o := newRig(w), orbit{zoom: 1}
	o.swing(w, g.Segment(0))
	r.axes = render3d.Facing(o.swingTo, zenith)
	r.target = r.target.Mix(faceCentre(g.Segment(0).Face), 0.6)
	r.distance *= 0.6

	s := stage{calm: true}
	s.set(w, g, r.camera(), width, height)
	renderer := render3d.NewRenderer()
	defer renderer.Close()
	return renderer.Draw(&s.Scene, width, height)
}
