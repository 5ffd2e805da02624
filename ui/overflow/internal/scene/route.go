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
	at     vec
	weight float64 // the cost of not seeing it
	turned float64 // how much of a swing that starts now will be done by then
}

// route is where the head is, and where it is likely to go.
type route struct {
	terrain     *terrain.Terrain
	points      []waypoint
	up, heading vec // up is the mean normal of the ground ahead
}

// predict expects five moves straight on, or less likely a turn to either side.
func (r *route) predict(t *terrain.Terrain, pose terrain.Pose, head vec) {
	*r = route{terrain: t, points: append(r.points[:0], waypoint{head, 0.4, 1}), heading: unit(pose.Heading)}
	ahead, up := pose, unit(pose.Normal).Scale(0.25)
	for move := range 5 {
		ahead = t.Crawl(ahead)
		weight := 0.25 - 0.04*float64(move)
		r.points = append(r.points, waypoint{overFace(ahead.Face).at, weight, min(0.45+0.2*float64(move), 1)})
		up = up.Along(unit(ahead.Normal), weight)
	}
	for _, turn := range [...]terrain.Pose{pose.Left(), pose.Right()} {
		r.points = append(r.points, waypoint{overFace(t.Crawl(t.Crawl(turn)).Face).at, 0.09, 1})
	}
	r.up = up.Unit()
}

// soon returns where the head will be in two moves.
func (r *route) soon() vec { return r.points[2].at }

// bestBearing returns the direction with the best view of the route from a
// distance, for a camera that is now in one direction and steering to another.
func (r *route) bestBearing(now, goal vec, distance float64) (best vec) {
	// The ideal is a slanting view, from the side that the camera is on or a little behind.
	ideal := r.up.Along(flattened(now.Along(r.heading, -0.09), r.up).Unit(), 0.55).Unit()
	bestScore := math.Inf(-1)
	consider := func(bearing vec, bonus float64) {
		score := bonus + 0.23*bearing.Dot(ideal) + 0.2*bearing.Dot(now)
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
