package scene

import (
	"runtime"
	"sync"

	"gridcade/games/overflow/terrain"
	"gridcade/ui/render3d"
)

// World is a terrain made ready for drawing, with its light painted on. It
// never changes.
type World struct {
	terrain       *terrain.Terrain
	ground, water *render3d.Mesh
	sky           *render3d.Sky
	centre        vec
	radius        float64 // of the ball about the centre that holds it all
}

// quality says how much work goes into a world.
type quality struct {
	rays     int // cast along each side of a face that is partly in shadow
	variants int // of each pattern
	texels   int // in all of its textures together, at most
}

// NewWorld prepares a terrain. That takes too long for the UI goroutine.
func NewWorld(t *terrain.Terrain) *World {
	q := quality{rays: sunGrid, variants: maxVariants, texels: 4_500_000}
	for faces := len(t.Faces()); faces > 40_000 && q.rays > 2; faces /= 4 {
		q.rays /= 2
	}
	return newWorld(t, t.Faces(), q, cloudySky())
}

// newWorld prepares some of a terrain's solid faces, and all of its water.
func newWorld(t *terrain.Terrain, solid []terrain.Face, q quality, sky *render3d.Sky) *World {
	w := &World{terrain: t, sky: sky, centre: toVec(t.Size()).Scale(0.5)}
	ground := newTiling(solid, func(f terrain.Face) (render3d.Face, tile) {
		return cover(f), findTile(t, f, q)
	})
	water := newTiling(t.WaterFaces(), func(f terrain.Face) (render3d.Face, waterTile) {
		return waterFace(t, f), findWaterTile(t, f)
	})
	detail := render3d.MaxDetail
	for detail > 1 && (len(ground.tiles)+len(water.tiles))<<(2*detail) > q.texels {
		detail--
	}
	w.ground, w.water = ground.mesh(detail, (*painter).paint), water.mesh(detail, (*painter).paintWater)
	for _, faces := range [][]terrain.Face{solid, t.WaterFaces()} {
		for _, f := range faces {
			w.radius = max(w.radius, faceCentre(f).Sub(w.centre).Len()+0.7)
		}
	}
	return w
}

// tiling is a set of faces, and the tiles of some type that they show.
type tiling[T comparable] struct {
	faces  []render3d.Face
	tileOf []int // for each face, its place in tiles
	tiles  []T   // each just once
}

func newTiling[T comparable](faces []terrain.Face, look func(terrain.Face) (render3d.Face, T)) tiling[T] {
	s := tiling[T]{faces: make([]render3d.Face, len(faces)), tileOf: make([]int, len(faces))}
	found := make([]T, len(faces))
	inParallel(len(faces), func(first, end int) {
		for i := first; i < end; i++ {
			s.faces[i], found[i] = look(faces[i])
		}
	})
	places := map[T]int{}
	for i, t := range found {
		place, known := places[t]
		if !known {
			place, places[t], s.tiles = len(s.tiles), len(s.tiles), append(s.tiles, t)
		}
		s.tileOf[i] = place
	}
	return s
}

func (s tiling[T]) mesh(detail int, paint func(*painter, T) *render3d.Texture) *render3d.Mesh {
	textures := make([]*render3d.Texture, len(s.tiles))
	inParallel(len(s.tiles), func(first, end int) {
		p := &painter{detail: detail}
		for i := first; i < end; i++ {
			textures[i] = paint(p, s.tiles[i])
		}
	})
	for i, place := range s.tileOf {
		s.faces[i].Texture = textures[place]
	}
	return render3d.NewMesh(s.faces)
}

// inParallel divides the numbers below n between the cores.
func inParallel(n int, work func(first, end int)) {
	var group sync.WaitGroup
	cores := min(runtime.GOMAXPROCS(0), n)
	for core := range cores {
		group.Go(func() { work(n*core/cores, n*(core+1)/cores) })
	}
	group.Wait()
}
