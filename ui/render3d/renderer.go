// Package render3d draws perspective pictures on the processor.
//
// A picture is drawn in strips, which the cores share. In each, a depth buffer
// settles which polygon has each pixel, those pixels are textured, edges are
// smoothed, and what is see-through is laid on top. The mesh is entered from front
// to back, and a chunk of it that every strip finds hidden is never projected.
// All light is painted into textures beforehand, so there is only one kind of
// pixel to draw.
//
// The inner loops exist in Go and, for amd64 with AVX2, in assembly. The two draw
// exactly the same picture. GODEBUG=cpu.avx2=off or the build tag purego chooses Go.
package render3d

import (
	"image"
	"runtime"
	"sync/atomic"
	"unsafe"
)

// Scene is everything in a picture. Only the camera and the sky are required.
type Scene struct {
	Camera  Camera
	Sky     *Sky
	Mesh    *Mesh
	Objects []Object
	// Decals are see-through faces, such as shadows, laid on in order.
	Decals []Face
	// Glass is see-through, and is laid over the decals.
	Glass *Mesh
	// Ghosts are see-through, and show only where the mesh hides them.
	Ghosts []Object
}

// Renderer draws scenes, for one goroutine at a time. Once it has grown to fit
// a scene and a size, it allocates nothing.
type Renderer struct {
	frame    frame
	drawers  []stripDrawer // one for each worker
	pool     workerPool
	steps    [steps]step // made once, since making a closure allocates
	scene    *Scene      // while it is drawn
	finish   func()
	finished atomic.Bool
	picture  image.RGBA
}

// The steps of drawing a picture.
const (
	surveying = iota
	gathering
	projecting
	painting
	steps
)

// NewRenderer starts a renderer, which must be closed.
func NewRenderer() *Renderer { return newRenderer(fastestLoops) }

func newRenderer(newLoops func() loops) *Renderer {
	const sharesPerWorker = 8
	r := &Renderer{drawers: make([]stripDrawer, runtime.GOMAXPROCS(0))}
	for i := range r.drawers {
		r.drawers[i].projector = projector{loops: newLoops(), frame: &r.frame}
	}
	r.steps = [...]step{
		surveying: {work: r.survey}, gathering: {work: r.gather, jobs: 1},
		projecting: {work: r.project, jobs: sharesPerWorker * len(r.drawers)}, painting: {work: r.paint},
	}
	r.pool.start(len(r.drawers) - 1)
	return r
}

// Close stops the renderer's goroutines. It can still draw, on one core.
func (r *Renderer) Close() { r.pool.stop() }

// Draw returns a picture of the scene, at least one pixel each way. The next
// call draws over it.
func (r *Renderer) Draw(s *Scene, width, height int) *image.RGBA {
	return r.FinishAndDraw(s, width, height, func() {})
}

// FinishAndDraw is Draw for a scene whose objects, decals and ghosts are yet to be
// added, by finish. That runs on any goroutine, while the other cores start on the mesh.
func (r *Renderer) FinishAndDraw(s *Scene, width, height int, finish func()) *image.RGBA {
	width, height = max(width, 1), max(height, 1)
	f := &r.frame
	f.lens = newLens(s.Camera, width, height)
	f.pixels = resized(f.pixels, width*height)
	f.skyGrid.resize(width, height)
	r.steps[surveying].jobs = 2 + f.skyGrid.rows
	r.steps[painting].jobs = (height + stripRows - 1) / stripRows
	r.scene, r.finish = s, finish
	r.finished.Store(false)
	r.pool.run(r.steps[:])
	r.scene, r.finish = nil, nil

	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&f.pixels[0])), 4*len(f.pixels))
	r.picture = image.RGBA{Pix: bytes, Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	return &r.picture
}

// survey has the scene finished as its first job. The second starts on the ground,
// and each of the others looks up a row of the sky.
func (r *Renderer) survey(worker, job int) {
	switch f := &r.frame; job {
	case 0:
		r.finish()
		r.finished.Store(true)
	case 1:
		f.addGround(r.scene.Mesh)
		// The nearest chunks are the likeliest to show.
		for i := 0; i < len(f.sightings) && !r.finished.Load(); i++ {
			r.drawers[worker].project(&f.batches[ground][f.sightings[i].batch])
		}
	default:
		f.skyGrid.lookUpRow(job-2, r.scene.Sky, &f.lens)
	}
}

func (r *Renderer) gather(_, _ int) {
	r.frame.addTheRest(r.scene)
	for i := range r.drawers {
		r.drawers[i].resize()
	}
}

// project does a share of all but the ground, which waits until a strip finds that it may show.
func (r *Renderer) project(worker, share int) {
	shares := r.steps[projecting].jobs
	for _, batches := range r.frame.batches[objects:] {
		for i := len(batches) * share / shares; i < len(batches)*(share+1)/shares; i++ {
			r.drawers[worker].project(&batches[i])
		}
	}
}

func (r *Renderer) paint(worker, strip int) { r.drawers[worker].draw(strip) }
