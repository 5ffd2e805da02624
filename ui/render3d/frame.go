package render3d

import (
	"math"
	"slices"
)

// layer is a group of polygons that are drawn alike. They are drawn in this order.
type layer int

const (
	ground layer = iota // the solid mesh
	objects
	seeThrough
	ghosts
	layers
)

// batchSize is the most decals or triangles in a batch.
const batchSize = 64

// batch is a chunk, some decals or some of an object's triangles. One worker
// projects it, and a strip that it misses skips it whole.
type batch struct {
	chunk     *chunk
	decals    []Face
	object    *Object
	triangles Shape

	projection once
	box
	first, end int32 // the numbers of its polygons
}

// sighting is what is known of a chunk before it is projected.
type sighting struct {
	box
	nearness float32 // at most
	batch    int32
}

// frame is what the workers share while they draw one picture.
type frame struct {
	lens
	skyGrid    skyGrid
	pixels     []pixel
	batches    [layers][]batch
	sightings  []sighting // of the ground's batches, from front to back
	polygons   []polygon  // by number; 0 is the sky
	nextNumber int32
	groundEnd  int32 // the ground's polygons have lower numbers
}

// skyTexels are there so that a vector of pixels can be sampled whole, though some are sky.
var skyTexels [4]pixel

// addGround begins a frame with the chunks that may be in view, and puts them in order.
func (f *frame) addGround(m *Mesh) {
	for l := range f.batches {
		f.batches[l] = f.batches[l][:0]
	}
	f.sightings, f.nextNumber = f.sightings[:0], 1
	f.addMesh(ground, m)
	f.groundEnd, f.polygons = f.nextNumber, resized(f.polygons, int(f.nextNumber))
	f.polygons[0].texels = &skyTexels[0]
	// Positive numbers are in the same order as their bits.
	slices.SortFunc(f.sightings, func(a, b sighting) int {
		return int(math.Float32bits(b.nearness)) - int(math.Float32bits(a.nearness))
	})
}

// addTheRest makes batches of everything else.
func (f *frame) addTheRest(s *Scene) {
	f.addObjects(objects, s.Objects)
	for decals := range slices.Chunk(s.Decals, batchSize) {
		f.add(seeThrough, len(decals)).decals = decals
	}
	f.addMesh(seeThrough, s.Glass)
	f.addObjects(ghosts, s.Ghosts)
	f.polygons = resized(f.polygons, int(f.nextNumber))
}

// addMesh adds the chunks in view. It makes room for the others too, so that
// turning the camera allocates nothing.
func (f *frame) addMesh(l layer, m *Mesh) {
	if m == nil {
		return
	}
	end := f.nextNumber + int32(m.panels)
	f.batches[l], f.sightings = slices.Grow(f.batches[l], len(m.chunks)), slices.Grow(f.sightings, len(m.chunks))
	for i := range m.chunks {
		c := &m.chunks[i]
		bounds, nearness := f.bounds(c.centre, c.reach)
		if bounds.empty() {
			continue
		}
		if l == ground {
			f.sightings = append(f.sightings, sighting{bounds, nearness, int32(len(f.batches[l]))})
		}
		f.add(l, c.panels).chunk = c
	}
	f.nextNumber = end
}

func (f *frame) addObjects(l layer, objects []Object) {
	for i := range objects {
		for triangles := range slices.Chunk(objects[i].Shape, batchSize) {
			b := f.add(l, len(triangles))
			b.object, b.triangles = &objects[i], triangles
		}
	}
}

// add returns a new batch, with numbers for so many polygons.
func (f *frame) add(l layer, polygons int) *batch {
	f.batches[l] = append(f.batches[l], batch{first: f.nextNumber})
	f.nextNumber += int32(polygons)
	return &f.batches[l][len(f.batches[l])-1]
}

// resized returns a slice of n elements that begins as s does, in its space if they
// fit there. New space has some to spare, for a scene that is growing.
func resized[T any](s []T, n int) []T {
	if n > cap(s) {
		s = append(make([]T, 0, n+n/4), s...)
	}
	return s[:n]
}
