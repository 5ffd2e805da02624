package scene

import (
	"image"

	"gridcade/games"
)

// easilySeen is the radius, in a picture's units, from which a head needs no pointing out.
const easilySeen = 8

// LostHead returns where the head is in a picture of some size, when a player
// could not find it alone: it is tiny, outside the picture, or the camera is
// still turning to it. The place may lie beyond the picture's edge.
func (v *View) LostHead(size image.Point) (x, y float64, lost bool) {
	if v.game == nil || v.follows() || v.game.Status() != games.Playing {
		return 0, 0, false
	}
	head, ruler := v.followed().headAt(), v.rig.camera().Ruler(size.X, size.Y)
	x, y = ruler.Place(head)
	return x, y, ruler.Pixels(head, 0.5) < easilySeen || v.orbit.swingLeft > 0
}
