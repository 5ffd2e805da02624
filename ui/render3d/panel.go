package render3d

import (
	"cmp"
	"slices"
)

// panel is some rows and columns of equal faces, drawn as one on which the texture repeats.
type panel struct {
	Face          // all of it
	columns, rows float64
}

// panelSide is the most faces along a panel. They share one level of the
// texture, so they must all look about the same size.
const panelSide = 4

// merge covers the faces with as few panels as it easily can. It reorders them.
func merge(faces []Face) []panel {
	var panels []panel
	free := map[Face]bool{}
	for _, f := range faces {
		if f.Texture.tiles {
			free[f] = true
		} else {
			panels = append(panels, panel{f, 1, 1})
		}
	}
	slices.SortStableFunc(faces, func(a, b Face) int {
		return cmp.Or(cmp.Compare(a.Origin.Dot(a.V), b.Origin.Dot(b.V)), cmp.Compare(a.Origin.Dot(a.U), b.Origin.Dot(b.U)))
	})
	for _, f := range faces {
		if f.Texture.tiles && free[f] {
			panels = append(panels, takePanel(f, free))
		}
	}
	return slices.Clone(panels)
}

// takePanel grows a panel from its first face, along u and then along v, out of the free faces.
func takePanel(first Face, free map[Face]bool) panel {
	at := func(column, row int) Face {
		f := first
		f.Origin = f.Origin.Along(f.U, float64(column)).Along(f.V, float64(row))
		return f
	}
	freeIn := func(row, most int) (n int) {
		for n < most && free[at(n, row)] {
			n++
		}
		return n
	}
	columns, rows := freeIn(0, panelSide), 1
	for rows < panelSide && freeIn(rows, columns) == columns {
		rows++
	}
	for i := range columns * rows {
		delete(free, at(i%columns, i/columns))
	}
	first.U, first.V = first.U.Scale(float64(columns)), first.V.Scale(float64(rows))
	return panel{first, float64(columns), float64(rows)}
}

// overlapping returns a panel of several faces made a small part of a pixel larger
// all round. Its neighbours' corners lie along its sides, where rounding would
// otherwise leave pinholes.
func (f *panel) overlapping(l *lens) Face {
	const overlap = 1.0 / 64 // in pixels
	margin := overlap * f.centre().Sub(l.camera.Eye).Len() / l.focal
	u, v := f.U.Scale(margin/f.U.Len()), f.V.Scale(margin/f.V.Len())
	return Face{f.Origin.Sub(u).Sub(v), f.U.Along(u, 2), f.V.Along(v, 2), f.Texture}
}
