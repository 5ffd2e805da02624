// Package scene draws Snake Overflow: the terrain, the snake and the items,
// seen by a camera that the player turns or that follows the head.
package scene

import (
	"image"
	"math"
	"time"

	"gridcade/games/overflow"
	"gridcade/ui/internal/motion"
	"gridcade/ui/render3d"
)

// View is a moving picture of a world. It only reads the game that it shows,
// and belongs to the goroutine that runs that game.
type View struct {
	world    *World
	cast     *cast          // nil while there is no game
	game     *overflow.Game // what the cast is read from, unless it is a Match's
	fraction float64        // of that game's next tick
	mode     Mode
	seat     int // of the snake that the camera follows

	rig      rig
	orbit    orbit
	follower follower

	clock *motion.Clock
	pops  motion.Particles[overflow.Item]
	cycle motion.Tween // of the items' spin and the snake's tongue
	ticks float64      // the game's time at the last Advance

	stage    stage
	renderer *render3d.Renderer // made for the first picture
	addCast  func()             // the stage's, bound once since that allocates
	governor governor

	picture  *image.RGBA
	pictured snapshot
	fresh    bool          // the picture was drawn since the last Advance, while things moved
	stillFor time.Duration // since anything changed
}

// NewView makes a view of the empty sky, which must be opened before use.
func NewView() *View {
	return &View{rig: rig{axes: render3d.Facing(homeView, zenith), distance: followDistance}, follower: follower{zoom: 1}}
}

// Open gives the view the clock that times its effects. It must be closed.
func (v *View) Open(clock *motion.Clock) { v.clock, v.cycle = clock, motion.Tween{} }

// Close stops the view's goroutines, and lets go of the game and the buffers.
// The camera stays where it is, so that it can glide on when opened again.
func (v *View) Close() {
	if v.renderer != nil {
		v.renderer.Close()
	}
	v.Release()
	v.renderer, v.picture, v.game, v.cast = nil, nil, nil, nil
	v.stage, v.pictured = stage{}, snapshot{space: v.pictured.space}
}

// Browse shows a world upright with no game, turning slowly for a minute or until it
// is dragged. With no world there is only sky.
func (v *View) Browse(w *World) {
	v.enter(w)
	v.Show(nil)
	v.orbit.idleLeft, v.orbit.swingLeft = idleSeconds, 0
	if !v.rig.isUpright() {
		v.orbit.swingTo, v.orbit.swingLeft = homeView.Unit(), swingSeconds
	}
}

// Play shows a game on the world's terrain, and swings the camera to its snake.
func (v *View) Play(w *World, g *overflow.Game) {
	v.enter(w)
	v.Show(g)
	v.orbit.swing(w, g.Segment(0))
}

func (v *View) enter(w *World) {
	if w != v.world && w != nil {
		v.rig, v.orbit, v.governor = newRig(w), orbit{zoom: 1}, governor{}
	}
	v.world = w
}

// Show changes to another game on the same terrain, as when a replay seeks, and
// leaves the camera where it is.
func (v *View) Show(g *overflow.Game) {
	v.game, v.cast = g, nil
	if g != nil {
		v.cast = &cast{}
		v.readGame()
	}
	v.pops.Clear()
	v.follower.restart()
}

func (v *View) readGame() {
	if v.game != nil {
		v.cast.readSolo(v.game, v.fraction)
	}
}

// SetFraction says how much of the game's next tick has passed, from 0 to 1, so
// that movement is smooth between ticks.
func (v *View) SetFraction(fraction float64) { v.fraction = fraction }

// SetMode says how the camera moves during a game. Set free, it first swings to the snake.
func (v *View) SetMode(mode Mode) {
	if mode == v.mode {
		return
	}
	v.mode, v.orbit.held, v.orbit.coasting = mode, false, vec{}
	v.follower.restart()
	if mode == Free && v.game != nil {
		v.orbit.swing(v.world, v.followed().poses[0])
	}
}

func (v *View) follows() bool { return v.mode != Free && v.cast != nil }

func (v *View) followed() *snake { return &v.cast.snakes[v.seat] }

// Drag turns the camera by a movement of the pointer, unless it is following.
func (v *View) Drag(dx, dy float32) {
	if v.world != nil && !v.follows() {
		v.orbit.drag(&v.rig, float64(dx), float64(dy))
	}
}

// Release ends a drag, and lets the camera coast.
func (v *View) Release() { v.orbit.held = false }

// Zoom moves the camera closer by so many notches of the wheel, within limits.
func (v *View) Zoom(steps float32) {
	switch factor := math.Pow(0.9, float64(steps)); {
	case v.follows():
		v.follower.zoomBy(factor)
	case v.world != nil:
		v.orbit.zoomBy(factor, v.world)
	}
}

// Pop shows that an item was picked up.
func (v *View) Pop(item overflow.Item) { v.pops.Add(item, v.clock.Flourish(motion.Brief)) }

// Advance moves the view on by the real time since the last call, and reports
// whether the picture needs drawing again. Call it once in every frame.
func (v *View) Advance(elapsed time.Duration) bool {
	if v.fresh {
		v.governor.observe(elapsed)
		v.fresh = false
	}
	v.readGame()
	v.advanceEffects(elapsed)
	const longestStep = 0.1 // seconds; more would throw the camera about
	if seconds := min(elapsed.Seconds(), longestStep); seconds > 0 && v.world != nil {
		v.moveCamera(seconds)
		v.movePointer(seconds)
	}
	if v.stillFor += elapsed; !v.now().looksLike(v.pictured) {
		v.stillFor = 0
		return true
	}
	return v.pictured.scale < v.scale()
}

// cycleLength is how long the movements that are only for show take to repeat.
const cycleLength = 6300 * time.Millisecond

// advanceEffects reads the effects off the clock. The cycle is held back while
// the game stands still, so that a paused game draws nothing.
func (v *View) advanceEffects(elapsed time.Duration) {
	s := &v.stage
	s.reducedMotion, s.pops = v.clock.Reduced, s.pops[:0]
	for item, progress := range v.pops.All() {
		s.pops = append(s.pops, pop{item, progress})
	}
	if v.cast == nil || v.cast.ticks == v.ticks {
		v.cycle = v.cycle.After(elapsed)
		return
	}
	if !v.cycle.Running() {
		v.cycle = v.clock.Flourish(cycleLength)
	}
	v.ticks, s.cycle = v.cast.ticks, v.cycle.Progress()
}

func (v *View) moveCamera(seconds float64) {
	lead := 0.0
	if v.follows() && v.mode == Chase {
		lead = chaseLead
	}
	v.rig.lead += (lead - v.rig.lead) * ease(5, seconds)
	if !v.follows() {
		if v.game != nil {
			v.orbit.keepAim(v.world, v.followed().poses[0])
		}
		v.orbit.step(&v.rig, v.world, v.stage.reducedMotion, seconds)
		return
	}
	v.follower.step(&v.rig, v.mode, v.world.terrain, v.followed(), int(v.cast.ticks), seconds)
	v.orbit.swingLeft = 0
}

// Spend tells the view how much of this frame's time would shrink with the picture.
// Where that is little, the picture stays sharp however slow the frames are.
func (v *View) Spend(d time.Duration) {
	if v.fresh {
		v.governor.spent += d
	}
}

// scale returns the resolution to draw at. A picture that stands still is sharp.
func (v *View) scale() float64 {
	if v.stillFor > 200*time.Millisecond {
		return 1
	}
	return v.governor.scale()
}

// Draw returns the picture for a space of the given size in pixels. It is
// smaller than that while frames are slow, and is drawn over by the next call.
func (v *View) Draw(width, height int) *image.RGBA {
	v.readGame()
	now := v.now()
	if now.space = image.Pt(width, height); now.space != v.pictured.space {
		v.governor = governor{} // what it has learnt was about another size
	}
	now.scale = v.scale()
	if v.picture != nil && now.looksLike(v.pictured) && now.space == v.pictured.space && now.scale <= v.pictured.scale {
		return v.picture
	}
	if v.renderer == nil {
		v.renderer, v.addCast = render3d.NewRenderer(), v.stage.addCast
	}
	width, height = int(float64(width)*now.scale), int(float64(height)*now.scale)
	v.stage.setWorld(v.world, v.cast, now.camera, image.Pt(width, height))
	v.picture = v.renderer.FinishAndDraw(&v.stage.Scene, width, height, v.addCast)
	v.pictured, v.fresh = now, v.stillFor == 0
	return v.picture
}
