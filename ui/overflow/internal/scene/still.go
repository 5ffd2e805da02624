package scene

import (
	"image"
	"slices"

	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
	"gridcade/ui/render3d"
)

// Still returns a small picture of a game, with the snake in the foreground. It
// takes a few milliseconds, set-up included.
func Still(g *overflow.Game, width, height int) *image.RGBA {
	target := faceCentre(g.Segment(0).Face).Along(zenith, 3)
	r := rig{target: target, axes: render3d.Facing(homeView, zenith), distance: followDistance}
	camera := r.camera()

	// Only what this one picture shows is painted.
	ruler := camera.Ruler(width, height)
	shown := slices.DeleteFunc(slices.Clone(g.Terrain().Faces()), func(f terrain.Face) bool {
		centre := faceCentre(f)
		return camera.Eye.Sub(centre).Dot(unit(f.Normal)) <= 0 || ruler.Pixels(centre, 0.8) == 0
	})
	w := newWorld(g.Terrain(), shown, quality{rays: 4, variants: 1, texels: 30_000}, clearSky())

	s, c := stage{reducedMotion: true}, &cast{}
	c.readSolo(g, 0)
	s.set(w, c, camera, image.Pt(width, height))
	return s.drawOnce(width, height)
}

// Portrait returns a small picture of a whole terrain, as it is first seen.
func Portrait(t *terrain.Terrain, width, height int) *image.RGBA {
	w := newWorld(t, t.Faces(), quality{rays: 2, variants: 1, texels: 200_000}, clearSky())
	r := newRig(w)
	if width >= 3*height/2 { // with room at the sides, only the height sets a limit
		r.distance = w.clearDistance(r.axes, 0.98, 0.98)
	}

	var s stage
	s.set(w, nil, r.camera(), image.Pt(width, height))
	return s.drawOnce(width, height)
}

func (s *stage) drawOnce(width, height int) *image.RGBA {
	renderer := render3d.NewRenderer()
	defer renderer.Close()
	return renderer.Draw(&s.Scene, width, height)
}
