package scene

import "gridcade/games/overflow/terrain"

// spineHeight is how far the snake's spine is above the ground.
const spineHeight = 0.36

// spinePoint is a place on the snake's spine, and the way up from the ground there.
type spinePoint struct{ at, up vec }

func (s spinePoint) mix(t spinePoint, share float64) spinePoint {
	return spinePoint{s.at.Mix(t.at, share), s.up.Mix(t.up, share)}
}

// track is the line that the snake lies on. A place on it is counted in faces
// back from the middle of the head's face.
type track struct {
	poses      []terrain.Pose // from the head back to the face that the tail is leaving
	points     []spinePoint   // over each face's middle, and over the edge behind it
	head, tail float64        // where the snake's two ends have glided to
	slip       slip
}

// lay runs the track over its poses, and puts the snake's ends at two places.
func (t *track) lay(head, tail float64) {
	t.head, t.tail, t.points = head, tail, t.points[:0]
	for i, pose := range t.poses {
		t.points = append(t.points, overFace(pose.Face), overEdge(pose, t.poses[min(i+1, len(t.poses)-1)].Normal))
	}
}

func overFace(f terrain.Face) spinePoint {
	return spinePoint{faceCentre(f).Along(unit(f.Normal), spineHeight), unit(f.Normal)}
}

// overEdge returns the point over the edge by which a face was entered, from
// one with the given normal.
func overEdge(pose terrain.Pose, from terrain.Dir) spinePoint {
	edge, up := faceCentre(pose.Face).Along(unit(pose.Heading), -0.5), unit(pose.Normal)
	if from != pose.Normal {
		up = up.Add(unit(from))
	}
	return spinePoint{edge.Along(up, spineHeight), up.Unit()}
}

// rounding is the places about a point, as shares of a reach, of which it is the mean.
var rounding = [...]struct{ offset, weight float64 }{{-1, 0.225}, {-1.0 / 3, 0.275}, {1.0 / 3, 0.275}, {1, 0.225}}

// at returns a point with the track's corners rounded off. The rounding fades
// out towards the head, where the way ahead is not yet known.
func (t *track) at(place float64) spinePoint {
	reach := clamp(0.7*(place-t.head), 0, 0.5)
	var at, up vec
	for _, near := range &rounding {
		from, to, share := t.around(place + near.offset*reach)
		share *= near.weight
		at = at.Along(from.at, near.weight-share).Along(to.at, share)
		up = up.Along(from.up, near.weight-share).Along(to.up, share)
	}
	return t.slip.applyTo(spinePoint{at, up}, place-t.head)
}

func (t *track) headAt() vec { return t.at(t.head).at }

// around returns the two points that a place lies between, and its share of the way.
func (t *track) around(place float64) (from, to *spinePoint, share float64) {
	i := min(max(int(2*place), 0), len(t.points)-2)
	return &t.points[i], &t.points[i+1], min(2*place-float64(i), 1)
}

func (t *track) cornered(place float64) spinePoint {
	from, to, share := t.around(place)
	return from.mix(*to, share)
}

// axesBetween returns the snake's own axes between two points: X ahead, Y to
// its left and Z up.
func axesBetween(front, back spinePoint) basis {
	ahead := front.at.Sub(back.at).Unit()
	left := front.up.Add(back.up).Cross(ahead).Unit()
	return basis{X: ahead, Y: left, Z: ahead.Cross(left)}
}

// exit returns the heading with which the snake left one face for the next.
func exit(from, to terrain.Pose) terrain.Dir {
	switch from.Normal {
	case to.Normal:
		return to.Heading
	case to.Heading:
		return to.Normal.Opposite()
	default:
		return to.Normal
	}
}
