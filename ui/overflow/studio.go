package overflow

import (
	"math"
	"sync"
	"sync/atomic"

	"gridcade/games/overflow/library"
	"gridcade/games/overflow/terrain"
	"gridcade/ui"
	"gridcade/ui/overflow/internal/scene"
)

// studio is what the game's screens pass on to each other.
type studio struct {
	maps *library.Library
	// loading lets one job run at a time, since a map can take hundreds of megabytes.
	loading sync.Mutex

	latest        bakedMap
	camera        *scene.View
	cameraUsers   int
	showFrameRate bool
}

// bakedMap is a map that is ready to be drawn.
type bakedMap struct {
	library.Map
	world *scene.World
}

// borrowCamera returns the view that the screens share. A game's screen is made
// before the last one closes, so the camera glides on from the chooser.
func (s *studio) borrowCamera() *scene.View {
	if s.cameraUsers++; s.cameraUsers == 1 {
		s.camera = scene.NewView()
	}
	return s.camera
}

func (s *studio) returnCamera() {
	if s.cameraUsers--; s.cameraUsers == 0 {
		s.camera.Close()
		s.camera = nil
	}
}

// job is a map on its way to the screen.
type job struct {
	progress  atomic.Uint64 // the bits of a float
	abandoned atomic.Bool
}

func (j *job) share() float64 { return math.Float64frombits(j.progress.Load()) }

func (j *job) report(readShare float64) {
	const readingOfWhole = 0.7 // the rest is baking
	j.progress.Store(math.Float64bits(readShare * readingOfWhole))
}

// abandon stops a job from calling back, and from starting if it has not yet. It may be nil.
func (j *job) abandon() {
	if j != nil {
		j.abandoned.Store(true)
	}
}

// load reads and bakes a map off the main goroutine, and calls done back on it.
func (s *studio) load(shell *ui.Shell, read func(library.Progress) (library.Map, error), done func(bakedMap, error)) *job {
	j, baked := &job{}, s.latest
	shell.Go(func() {
		s.loading.Lock()
		defer s.loading.Unlock()
		if j.abandoned.Load() {
			return
		}
		m, err := read(j.report)
		if j.report(1); err == nil && m.Terrain != baked.Terrain && !j.abandoned.Load() {
			baked.world = scene.NewWorld(m.Terrain)
		}
		baked.Map = m
		shell.Do(func() {
			if j.abandoned.Load() {
				return
			}
			if err == nil {
				s.latest = baked
			}
			done(baked, err)
		})
	})
	return j
}

// bake is load for a terrain that is in hand. If that was the last one baked,
// it calls done at once and returns no job.
func (s *studio) bake(shell *ui.Shell, t *terrain.Terrain, done func(*scene.World)) *job {
	if t == s.latest.Terrain {
		done(s.latest.world)
		return nil
	}
	return s.load(shell,
		func(library.Progress) (library.Map, error) { return library.Map{Terrain: t}, nil },
		func(baked bakedMap, _ error) { done(baked.world) })
}

// worldOf returns the world of a map if it was the last one baked, or else nil.
func (s *studio) worldOf(name string) *scene.World {
	if s.latest.Name != name {
		return nil
	}
	return s.latest.world
}
