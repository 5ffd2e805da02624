// Package loader gets Snake Overflow's maps to the screen without holding up a frame.
package loader

import (
	"cmp"
	"image"
	"math"
	"sync"
	"sync/atomic"

	"golang.org/x/image/draw"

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

// Add calls write, which copies a file to the library, even if the app is closed meanwhile.
func (l *Loader) Add(tasks *background.Tasks, write func(library.Progress) (library.Map, error), j *Job, done func(name string, err error)) {
	tasks.Complete(func() {
		l.busy.Lock()
		defer l.busy.Unlock()
		m, err := write(j.report)
		tasks.Do(func() { done(m.Name, err) })
	})
}

// Portrait is what a list shows of a map.
type Portrait struct {
	Picture *image.RGBA
	Faces   int
}

// Portray reads a map and makes a picture of it, and calls done back on the main goroutine.
func (l *Loader) Portray(tasks *background.Tasks, name string, size image.Point, done func(Portrait, error)) *Job {
	j := &Job{}
	background.Run(tasks, func() (Portrait, error) {
		l.busy.Lock()
		defer l.busy.Unlock()
		m, err := l.Library.Load(name, nil)
		if err != nil || j.cancelled.Load() {
			return Portrait{}, err
		}
		large := scene.Portrait(m.Terrain, 2*size.X, 2*size.Y) // shrinking it smooths the edges
		picture := image.NewRGBA(image.Rectangle{Max: size})
		draw.ApproxBiLinear.Scale(picture, picture.Rect, large, large.Rect, draw.Src, nil)
		return Portrait{picture, len(m.Terrain.Faces())}, nil
	}, func(portrait Portrait, err error) {
		if !j.cancelled.Load() {
			done(portrait, err)
		}
	})
	return j
}

// NameOf returns what a game's map is called here, which for a friend's map
// may not be what their replay calls it.
func (l *Loader) NameOf(options overflow.Options) string {
	m, _ := l.Library.Locate(options.Map, options.MapSHA256) // The file may go in mid-game.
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
