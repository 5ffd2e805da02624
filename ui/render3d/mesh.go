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

// Mesh is a set of faces that never moves, arranged for drawing quickly. Faces
// that share two corners exactly have no crack between them.
type Mesh struct {
	patches []patch
}

// patch is a few faces that lie close together and look the same way, so that
// one test can find them all out of view or turned away.
type patch struct {
	faces    []Face
	normal   Vec
	rearmost float64 // the least distance of a face along the normal
	centre   Vec
	radius   float64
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
	sorted := make([]Face, len(faces))
	first := 0
	for i, key := range order {
		sorted[i] = faces[key&(1<<indexBits-1)]
		if i-first == batchSize || key>>indexBits != order[first]>>indexBits || sorted[i].normal() != sorted[first].normal() {
			m.patches = append(m.patches, newPatch(sorted[first:i]))
			first = i
		}
	}
	if first < len(sorted) {
		m.patches = append(m.patches, newPatch(sorted[first:]))
	}
	return m
}

// neighbourhood returns a number that is the same for faces in one cube of
// space that look roughly the same way.
func neighbourhood(f *Face) uint64 {
	const cube = 8
	centre, normal := f.centre(), f.normal().Unit()
	var key uint64
	for _, c := range [...]float64{centre.X, centre.Y, centre.Z} {
		key = key<<10 | uint64(int(c/cube))&0x3ff
	}
	for _, n := range [...]float64{normal.X, normal.Y, normal.Z} {
		key = key<<2 | uint64(n+1.5)
	}
	return key
}

func newPatch(faces []Face) patch {
	p := patch{faces: faces, normal: faces[0].normal(), rearmost: math.Inf(1)}
	for _, f := range faces {
		p.centre = p.centre.Along(f.centre(), 1/float64(len(faces)))
		p.rearmost = min(p.rearmost, f.Origin.Dot(p.normal))
	}
	for _, f := range faces {
		p.radius = max(p.radius, f.centre().Sub(p.centre).Len()+(f.U.Len()+f.V.Len())/2)
	}
	return p
}

func (p *patch) visible(l *lens) bool {
	return l.camera.Eye.Dot(p.normal) > p.rearmost && l.sees(p.centre, p.radius)
}
