package terrain

import "gridcade/internal/phrase"

// density ranks air below water below solid blocks. A block has a face towards each
// neighbour of lower density.
type density uint8

const (
	empty density = iota
	liquid
	solid
)

// findFaces counts the blocks and lists the faces, stopping as soon as there are too many.
func (t *Terrain) findFaces() error {
	var densities [len(t.palette)]density
	for i, block := range t.palette {
		densities[i] = density(min(block.Material, Plain))
	}
	for z := range t.grid.size.Z {
		for y := range t.grid.size.Y {
			t.findFacesInRow(y, z, &densities)
			if len(t.faces) > MaxFaces {
				return phrase.Errorf("the map has more than %d faces", MaxFaces)
			}
			if len(t.water) > MaxFaces {
				return phrase.Errorf("the map has more than %d faces of water", MaxFaces)
			}
		}
	}
	return nil
}

func (t *Terrain) findFacesInRow(y, z int, densities *[len(Palette{})]density) {
	row := t.grid.row(y, z)
	north, south := t.grid.row(y+1, z), t.grid.row(y-1, z)
	above, below := t.grid.row(y, z+1), t.grid.row(y, z-1)
	first, end := blockSpan(row)
	for x := first; x < end; x++ {
		own := densities[row[x]]
		if own == empty {
			continue
		}
		if own == solid {
			t.blocks++
		}
		var east, west density
		if x+1 < end {
			east = densities[row[x+1]]
		}
		if x > first {
			west = densities[row[x-1]]
		}
		n, s, a, b := densities[north[x]], densities[south[x]], densities[above[x]], densities[below[x]]
		if min(east, west, n, s, a, b) < own {
			t.addFaces(Vec{x, y, z}, own, [Dirs]density{East: east, West: west, North: n, South: s, Up: a, Down: b})
		}
	}
}

func (t *Terrain) addFaces(block Vec, own density, neighbours [Dirs]density) {
	list := &t.faces
	if own == liquid {
		list = &t.water
	}
	for side := range Dirs {
		if neighbours[side] < own {
			*list = append(*list, Face{block, side})
		}
	}
}
