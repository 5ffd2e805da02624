// Package loader gets Snake Overflow's maps to the screen without holding up a frame.
package loader

import (
	"cmp"
	"math"
	"sync"
	"sync/atomic"

	"gridcade/games/overflow"
	"gridcade/games/overflow/library"
	"gridcade/ui/internal/background"
	"gridcade/ui/overflow/internal/scene"
)

// Loader reads maps and makes them ready to draw, off the main goroutine.
type Loader struct {
	Library *library.Library
	// busy lets one job run at a time, since a map can take hundreds of megabytes.
	busy sync.Mutex
	// Latest is the last map loaded. It belongs to the main goroutine.
	Latest Map
}

// Map is a map that is ready to be drawn.
type Map struct {
	library.Map
	World *scene.World
}

// Load calls read, builds the world of its map unless that is the latest one,
// and calls done back on the main goroutine.
func (l *Loader) Load(tasks *background.Tasks, read func(library.Progress) (library.Map, error), done func(Map, error)) *Job {
	j, latest := &Job{}, l.Latest
	background.Run(tasks, func() (m Map, err error) {
		l.busy.Lock()
		defer l.busy.Unlock()
		if j.cancelled.Load() {
			return m, nil
		}
		m.Map, err = read(j.report)
		if j.report(1); m.Terrain == latest.Terrain {
			m.World = latest.World
		} else if err == nil && !j.cancelled.Load() {
			m.World = scene.NewWorld(m.Terrain)
		}
		return m, err
	}, func(m Map, err error) {
		if j.cancelled.Load() {
			return
		}
		if err == nil {
			l.Latest = m
		}
		done(m, err)
	})
	return j
}

// Add copies a file to the library, even if the app is closed meanwhile.
func (l *Loader) Add(tasks *background.Tasks, path string, j *Job, done func(name string, err error)) {
	tasks.Complete(func() {
		l.busy.Lock()
		defer l.busy.Unlock()
		m, err := l.Library.Add(path, j.report)
		tasks.Do(func() { done(m.Name, err) })
	})
}

// NameOf returns what a game's map is called here, which for a friend's map
// may not be what their replay calls it.
func (l *Loader) NameOf(options overflow.Options) string {
	m, _ := l.Library.Find(options.Map, options.MapSHA256, nil) // The file may go in mid-game.
	return cmp.Or(m.Name, options.Map)
}

// Job is one map being loaded or added.
type Job struct {
	progress  atomic.Uint64 // the bits of a float
	cancelled atomic.Bool
}

// Progress goes from 0 to 1.
func (j *Job) Progress() float64 { return math.Float64frombits(j.progress.Load()) }

func (j *Job) report(readShare float64) {
	const readingOfWhole = 0.7 // the rest is building the world
	j.progress.Store(math.Float64bits(readShare * readingOfWhole))
}

// Cancel stops a load from calling back, and from starting if it has not yet. It may be nil.
func (j *Job) Cancel() {
	if j != nil {
		j.cancelled.Store(true)
	}
}
