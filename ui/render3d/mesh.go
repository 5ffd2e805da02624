package render3d

import (
	"math"
	"slices"
)

// Face is a textured parallelogram, seen only from the side that U × V points to.
type Face struct {
	Origin  Vec // where the texture's u and v are 0
	U, V    Vec // the sides along which u and v run to 1
	Texture *Texture
}

func (f *Face) normal() Vec { return f.U.Cross(f.V) }

func (f *Face) centre() Vec { return f.Origin.Along(f.U.Add(f.V), 0.5) }

func (f *Face) findCorners(corners *[4]Vec) {
	second := f.Origin.Add(f.U)
	corners[0], corners[1], corners[2], corners[3] = f.Origin, second, second.Add(f.V), f.Origin.Add(f.V)
}

// Mesh is a set of faces that never moves, arranged for drawing quickly. Faces
// that share two corners exactly have no crack between them.
type Mesh struct {
	chunks []chunk
	panels int // in all of them
}

// chunkSide is the side of the cubes of space into which a mesh is divided.
const chunkSide = 8

// chunk is the faces in one cube of space, which one test can find all out of
// view or all hidden.
type chunk struct {
	patches       []patch
	panels        int // in all of them
	centre, reach Vec // of the upright block that holds them
}

// patch is the part of a chunk that looks one way, which one test can find all turned away.
type patch struct {
	panels   []panel
	normal   Vec
	rearmost float64 // the least distance of a panel along the normal
}

// NewMesh makes a mesh of a copy of the faces. It suits faces about 1 across.
func NewMesh(faces []Face) *Mesh {
	const indexBits = 24
	order := make([]uint64, len(faces))
	for i := range faces {
		order[i] = neighbourhood(&faces[i])<<indexBits | uint64(i)
	}
	slices.Sort(order)

	m := &Mesh{}
	var together []Face
	for i, key := range order {
		together = append(together, faces[key&(1<<indexBits-1)])
		if i+1 == len(order) || order[i+1]>>(indexBits+normalBits) != key>>(indexBits+normalBits) {
			c := newChunk(together)
			m.chunks, m.panels, together = append(m.chunks, c), m.panels+c.panels, together[:0]
		}
	}
	return m
}

const normalBits = 6

// neighbourhood returns a number whose high bits are the same for the faces of one
// chunk, and whose lowest normalBits are for those that look roughly the same way.
func neighbourhood(f *Face) uint64 {
	centre, normal := f.centre(), f.normal().Unit()
	var key uint64
	for _, c := range [...]float64{centre.X, centre.Y, centre.Z} {
		key = key<<10 | uint64(int(c/chunkSide))&0x3ff
	}
	for _, n := range [...]float64{normal.X, normal.Y, normal.Z} {
		key = key<<(normalBits/3) | uint64(n+1.5)
	}
	return key
}

func newChunk(faces []Face) chunk {
	low, high := faces[0].Origin, faces[0].Origin
	for _, f := range faces {
		var corners [4]Vec
		f.findCorners(&corners)
		for _, c := range corners {
			low = Vec{min(low.X, c.X), min(low.Y, c.Y), min(low.Z, c.Z)}
			high = Vec{max(high.X, c.X), max(high.Y, c.Y), max(high.Z, c.Z)}
		}
	}
	c := chunk{centre: low.Mix(high, 0.5), reach: high.Sub(low).Scale(0.5)}
	for len(faces) > 0 {
		alike := 1
		for alike < len(faces) && faces[alike].normal() == faces[0].normal() {
			alike++
		}
		p := newPatch(faces[:alike])
		c.patches, c.panels, faces = append(c.patches, p), c.panels+len(p.panels), faces[alike:]
	}
	return c
}

func newPatch(faces []Face) patch {
	p := patch{panels: merge(faces), normal: faces[0].normal(), rearmost: math.Inf(1)}
	for _, f := range faces {
		p.rearmost = min(p.rearmost, f.Origin.Dot(p.normal))
	}
	return p
}
