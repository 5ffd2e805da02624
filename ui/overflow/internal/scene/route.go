package scene

import (
	"math"

	"gridcade/games/overflow/terrain"
)

// bearings are the directions that a camera chooses from: those of the cells on
// the outside of a 5×5×5 cube, among them the axes that tunnels run along.
var bearings = func() (all []vec) {
	for i := range 125 {
		if x, y, z := i%5-2, i/5%5-2, i/25-2; max(x*x, y*y, z*z) == 4 {
			all = append(all, toVec(terrain.Vec{X: x, Y: y, Z: z}).Unit())
		}
	}
	return all
}()

// waypoint is a place where the head may soon be.
type waypoint struct {
	spinePoint
	weight float64 // the cost of not seeing it
	turned float64 // how much of a swing that starts now will be done by then
}

// route is where the head is, and where it is likely to go.
type route struct {
	terrain     *terrain.Terrain
	points      []waypoint
	up, heading vec // up is the mean normal of the ground ahead
	right       vec
}

// predict expects five moves straight on, or less likely a turn to either side.
// A dead snake stays where it is.
func (r *route) predict(t *terrain.Terrain, pose terrain.Pose, head vec, dead bool) {
	here := waypoint{spinePoint{head, unit(pose.Normal)}, 0.4, 1}
	*r = route{terrain: t, points: append(r.points[:0], here), heading: unit(pose.Heading), right: unit(pose.Right().Heading)}
	if r.up = here.up; dead {
		r.points = append(r.points, here, here)
		return
	}
	ahead, up := pose, here.up.Scale(0.25)
	for move := range 5 {
		ahead = t.Crawl(ahead)
		weight := 0.25 - 0.04*float64(move)
		r.points = append(r.points, waypoint{overFace(ahead.Face), weight, min(0.45+0.2*float64(move), 1)})
		up = up.Along(unit(ahead.Normal), weight)
	}
	for _, turn := range [...]terrain.Pose{pose.Left(), pose.Right()} {
		r.points = append(r.points, waypoint{overFace(t.Crawl(t.Crawl(turn)).Face), 0.09, 1})
	}
	r.up = up.Unit()
}

// soon returns where the head will be in two moves.
func (r *route) soon() vec { return r.points[2].at }

// followBearing returns the direction from which to follow, for a camera that is now
// in one direction and steering to another.
func (r *route) followBearing(now, goal vec, distance float64) vec {
	// The ideal is a slanting view, from the side that the camera is on or a little behind.
	ideal := r.up.Along(flattened(now.Along(r.heading, -0.09), r.up).Unit(), 0.55).Unit()
	return r.bestBearing(now, goal, ideal, distance, func(bearing vec) float64 {
		return 0.23*bearing.Dot(ideal) + 0.2*bearing.Dot(now)
	})
}

// bestBearing returns the direction that is liked most, once what it hides of the
// route from a distance is counted against it.
func (r *route) bestBearing(now, goal, ideal vec, distance float64, liking func(bearing vec) float64) (best vec) {
	bestScore := math.Inf(-1)
	consider := func(bearing vec, bonus float64) {
		score := bonus + liking(bearing)
		for i := 0; i < len(r.points) && score > bestScore; i++ {
			p := r.points[i]
			if room := clearance(r.terrain, p.at, now.Mix(bearing, p.turned).Unit(), distance); room < distance {
				score -= p.weight * (1 - 0.3*math.Sqrt(room/distance))
			}
		}
		if score > bestScore {
			best, bestScore = bearing, score
		}
	}
	// The bonuses keep the camera from dithering between views that are as good.
	if goal != (vec{}) {
		consider(goal, 0.01)
	}
	consider(ideal, 0.02)
	for _, bearing := range bearings {
		consider(bearing, 0)
	}
	return best
}
