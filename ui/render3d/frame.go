package render3d

import "slices"

// layer is a group of polygons that are drawn alike. They are drawn in this order.
type layer int

const (
	solid layer = iota
	seeThrough
	ghosts
	layers
)

// batchSize is the most polygons in a batch.
const batchSize = 64

// batch is some faces, or some of an object's triangles, that lie close
// together. One worker projects it, and a strip that it misses skips it whole.
type batch struct {
	box
	first, end int // the numbers of its polygons

	faces     []Face
	object    *Object
	triangles Shape
}

// frame is what the workers share while they draw one picture.
type frame struct {
	lens
	sky        *Sky
	pixels     []pixel
	batches    [layers][]batch
	polygons   []polygon // by number, from 1
	nextNumber int       // the next free number
	meshEnd    int       // polygons of the solid mesh have lower numbers
}

// makeBatches divides what may be in view into batches.
func (f *frame) makeBatches(s *Scene) {
	for l := range f.batches {
		f.batches[l] = f.batches[l][:0]
	}
	f.sky, f.nextNumber = s.Sky, 1
	hidden := f.addMesh(solid, s.Mesh)
	f.meshEnd = f.nextNumber
	f.addObjects(solid, s.Objects)
	for decals := range slices.Chunk(s.Decals, batchSize) {
		f.add(seeThrough, batch{faces: decals})
	}
	hidden += f.addMesh(seeThrough, s.Glass)
	f.addObjects(ghosts, s.Ghosts)
	// There is room for the hidden faces too, so turning the camera allocates nothing.
	f.polygons = resized(f.polygons, f.nextNumber+hidden)
}

// addMesh adds the patches that may show, and returns how many faces it left out.
func (f *frame) addMesh(l layer, m *Mesh) (hidden int) {
	if m == nil {
		return 0
	}
	f.batches[l] = slices.Grow(f.batches[l], len(m.patches))
	for i := range m.patches {
		if p := &m.patches[i]; p.visible(&f.lens) {
			f.add(l, batch{faces: p.faces})
		} else {
			hidden += len(p.faces)
		}
	}
	return hidden
}

func (f *frame) addObjects(l layer, objects []Object) {
	for i := range objects {
		for triangles := range slices.Chunk(objects[i].Shape, batchSize) {
			f.add(l, batch{object: &objects[i], triangles: triangles})
		}
	}
}

// add reserves numbers for a batch. One that would run out of them is left out.
func (f *frame) add(l layer, b batch) {
	if size := len(b.faces) + len(b.triangles); f.nextNumber+size <= 1<<numberBits {
		b.first = f.nextNumber
		f.nextNumber += size
		f.batches[l] = append(f.batches[l], b)
	}
}

// project makes the polygons of one of several equal shares of the batches.
func (f *frame) project(share, shares int) {
	for _, batches := range f.batches {
		for i := len(batches) * share / shares; i < len(batches)*(share+1)/shares; i++ {
			b := &batches[i]
			b.box, b.end = emptyBox, b.first
			if b.object == nil {
				f.projectFaces(b)
			} else {
				f.projectTriangles(b)
			}
		}
	}
}

func (f *frame) projectFaces(b *batch) {
	for i := range b.faces {
		if p := &f.polygons[b.end]; p.setFace(&b.faces[i], &f.lens) {
			b.keep(p)
		}
	}
}

func (f *frame) projectTriangles(b *batch) {
	o := b.object
	axes := Basis{o.Axes.X.Scale(o.Scale), o.Axes.Y.Scale(o.Scale), o.Axes.Z.Scale(o.Scale)}
	toScreen := transform{f.toScreen.after(&axes), f.toScreen.point(o.At)}
	toView := f.toView.after(&o.Axes)
	for i := range b.triangles {
		if p := &f.polygons[b.end]; p.setTriangle(&b.triangles[i], &toScreen, &toView, &f.lens) {
			b.keep(p)
		}
	}
}

func (b *batch) keep(p *polygon) {
	b.box = b.union(p.box)
	b.end++
}

// resized returns a slice of n elements, in the space of s if they fit there.
// New space has some to spare, for a scene that is growing.
func resized[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, n+n/4)
	}
	return s[:n]
}
