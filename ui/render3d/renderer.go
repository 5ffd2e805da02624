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
	frame   frame
	drawers []stripDrawer // one for each worker
	pool    workerPool
	steps   [3]step // made once, since making a closure allocates
	scene   *Scene  // while it is drawn
	picture image.RGBA
}

// NewRenderer starts a renderer, which must be closed.
func NewRenderer() *Renderer { return newRenderer(fastestLoops) }

func newRenderer(newLoops func() loops) *Renderer {
	r := &Renderer{drawers: make([]stripDrawer, runtime.GOMAXPROCS(0))}
	for i := range r.drawers {
		r.drawers[i].loops = newLoops()
	}
	r.steps = [...]step{{work: r.survey}, {work: r.prepare}, {work: r.paint}}
	r.pool.start(len(r.drawers) - 1)
	return r
}

// Close stops the renderer's goroutines. It can still draw, on one core.
func (r *Renderer) Close() { r.pool.stop() }

// Draw returns a picture of the scene, at least one pixel each way. The next
// call draws over it.
func (r *Renderer) Draw(s *Scene, width, height int) *image.RGBA {
	const sharesPerWorker = 8
	width, height = max(width, 1), max(height, 1)
	f := &r.frame
	f.lens = newLens(s.Camera, width, height)
	f.pixels = resized(f.pixels, width*height)
	f.skyGrid.resize(width, height)
	r.steps[0].jobs = 1 + f.skyGrid.rows
	r.steps[1].jobs = sharesPerWorker * len(r.drawers)
	r.steps[2].jobs = (height + stripRows - 1) / stripRows
	r.scene = s
	r.pool.run(r.steps[:])
	r.scene = nil

	bytes := unsafe.Slice((*byte)(unsafe.Pointer(&f.pixels[0])), 4*len(f.pixels))
	r.picture = image.RGBA{Pix: bytes, Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	return &r.picture
}

// survey finds what is in view as its first job, and a row of the sky as each of the others.
func (r *Renderer) survey(_, job int) {
	f := &r.frame
	if job > 0 {
		f.skyGrid.lookUpRow(job-1, r.scene.Sky, &f.lens)
		return
	}
	f.makeBatches(r.scene)
	for i := range r.drawers {
		r.drawers[i].resize(f)
	}
}

func (r *Renderer) prepare(worker, share int) {
	r.frame.prepare(share, r.steps[1].jobs, &r.drawers[worker].projector)
}

func (r *Renderer) paint(worker, strip int) { r.drawers[worker].draw(strip) }
