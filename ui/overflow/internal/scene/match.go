package scene

import (
	"image"
	"math"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
	"gridcade/internal/arena"
	"gridcade/internal/arena/voxel"
	"gridcade/internal/match"
	"gridcade/ui/internal/motion"
)

// A snake that is out lies where it fell for so long, and then dwindles away.
const lyingSeconds, dwindlingSeconds = 0.9, 0.4

// Match is a round of Snake Arena, made ready once a frame for any number of views.
type Match struct {
	cast
	state *match.State
	game  *arena.Game
	world *voxel.World
	drawn []spinePoint // space for one snake's sample
}

// NewMatch makes a match with a livery for each seat. It must be attached before use.
func NewMatch(liveries []*Livery) *Match {
	m := &Match{}
	for _, livery := range liveries {
		m.snakes = append(m.snakes, snake{livery: livery})
	}
	return m
}

// Attach shows another state, with no glide to it.
func (m *Match) Attach(state *match.State) {
	m.state, m.game = state, arena.Of(state)
	m.world, m.ticks = voxel.WorldOf(m.game), float64(state.Ticks())
	for seat := range m.snakes {
		m.snakes[seat].slip.left = 0
		m.readSnake(seat)
	}
}

// Terrain returns the blocks that the match is played on.
func (m *Match) Terrain() *terrain.Terrain { return m.world.Terrain() }

// OutFor returns the seconds since a seat went out, or 0 while it is in.
func (m *Match) OutFor(seat int) float64 { return m.snakes[seat].outFor }

// Food returns the item that stands for food on a cell.
func (m *Match) Food(cell arena.Cell) overflow.Item {
	return overflow.Item{Face: m.world.Face(cell), Kind: overflow.Fruit, Value: 2, Expires: math.MaxInt32}
}

// Update reads the state, which a late input may have changed in any way, as it
// looks at a time in ticks.
func (m *Match) Update(ticks float64, moment motion.Moment) {
	seconds, before := moment.Elapsed.Seconds(), m.ticks
	m.ticks = ticks
	// A move round an outer edge is the longest, at 1.72 blocks.
	reach := 0.05 + 1.75*math.Abs(m.ticks-before)/float64(m.game.Timing().Step)
	for seat := range m.snakes {
		s := &m.snakes[seat]
		head := s.cornered(s.head).at
		m.drawn = s.sample(m.drawn[:0])
		if m.readSnake(seat); s.cornered(s.head).at.Sub(head).Len() > reach {
			s.slipFrom(m.drawn)
		}
		s.slip.left -= seconds / slipSeconds
	}
	if m.items = m.items[:0]; !moment.Counting { // until then the seed is wrong, and so is the food
		for _, cell := range m.game.Food() {
			m.items = append(m.items, m.Food(cell))
		}
	}
}

func (m *Match) readSnake(seat int) {
	s, from, step := &m.snakes[seat], m.game.Snake(seat), m.game.Timing().Step
	fate, out := from.Fate()
	ticks, farthest := m.game.Ticks(), 1.0
	if s.dead, s.outFor, s.girth = out, 0, 1; out {
		ticks, s.outFor = fate.Tick, max(m.ticks-float64(fate.Tick), 1e-6)/games.TicksPerSecond
		if fate.Cause != arena.Quit {
			farthest = 0.3 // where its nose touches what it ran into
		}
		if !m.state.Over() || m.game.Ticks() > fate.Tick { // the last to fall stay, beside the result
			s.girth = ramp(lyingSeconds+dwindlingSeconds, lyingSeconds, s.outFor)
		}
	}
	steps := ticks / step
	progress := min(m.ticks/float64(step)-float64(steps), farthest)

	s.poses = s.poses[:0]
	for _, pose := range from.Segments() {
		s.poses = append(s.poses, m.world.Pose(pose))
	}
	head, tail := 1-progress, float64(len(s.poses)-1)
	if trail, left := from.Trail(); left {
		s.poses, tail = append(s.poses, m.world.Pose(trail)), tail+head
	} else if steps < 3 {
		// A snake starts coiled on one face. It is drawn with a tail, to show which way it heads.
		behind := m.Terrain().Crawl(s.poses[len(s.poses)-1].Reversed()).Reversed()
		s.poses, tail = append(s.poses, behind), tail+min(3-float64(steps)-progress, 1)
	}
	if steps == 0 {
		head = 0
	}
	s.lay(head, tail)
}

// WholeWorld is what a camera watches in place of a seat.
const WholeWorld = -1

// Watch shows a match on its world. The camera chases a seat's snake, or
// circles the WholeWorld.
func (v *View) Watch(w *World, m *Match, seat int) {
	v.Browse(w)
	v.cast, v.seat, v.mode = &m.cast, seat, Chase
	if seat == WholeWorld {
		v.mode, v.orbit.idleLeft = Free, arena.MaxSeconds
	}
}

// HeadPlace returns where the followed head is, in a picture of some size.
func (v *View) HeadPlace(size image.Point) (x, y float64) {
	ruler := v.rig.camera().Ruler(size.X, size.Y)
	return ruler.Place(v.followed().headAt())
}
