package vox

import (
	"bytes"
	"fmt"
	"image/color"
	"slices"
	"testing"

	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/vox/voxtest"
)

var (
	file, chunk, ints = voxtest.File, voxtest.Chunk, voxtest.Ints
	dictionary, box   = voxtest.Dictionary, voxtest.Box
)

func at(x, y, z int) terrain.Vec { return terrain.Vec{X: x, Y: y, Z: z} }

func moved(id, child int, frame ...string) []byte {
	return chunk("nTRN", ints(id), dictionary(), ints(child, -1, -1, 1), dictionary(frame...))
}

func group(id int, children ...int) []byte {
	return chunk("nGRP", ints(id), dictionary(), ints(len(children)), ints(children...))
}

func shape(id, model int) []byte {
	return chunk("nSHP", ints(id), dictionary(), ints(1, model), dictionary())
}

func mustRead(t *testing.T, data []byte) *terrain.Terrain {
	t.Helper()
	world, err := Read(data, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func TestFigures(t *testing.T) {
	cube, long := box(2, 2, 2, 1), box(6, 2, 2, 2)
	pair := func(second ...[]byte) []byte {
		return file(cube, long, group(0, 1, 2), shape(1, 0), shape(3, 1), slices.Concat(second...))
	}
	tests := []struct {
		name          string
		data          []byte
		size          terrain.Vec
		blocks, faces int
	}{
		{"one model", voxtest.Cube(3), at(3, 3, 3), 27, 54},
		{"no scene uses the first model", file(chunk("PACK", ints(2)), cube, long), at(2, 2, 2), 8, 24},
		{"unknown chunks", file(chunk("rOBJ", []byte("odd")), cube, chunk("NOTE")), at(2, 2, 2), 8, 24},
		{"bytes after MAIN", append(file(cube), "more"...), at(2, 2, 2), 8, 24},
		{
			"margins, repeats and colour 0",
			file(voxtest.Model(256, 9, 9, 5, 5, 5, 1, 6, 6, 5, 1, 6, 5, 6, 1, 5, 6, 6, 1, 5, 5, 5, 2, 0, 0, 0, 0)),
			at(2, 2, 2), 4, 24,
		},
		{"translation", pair(moved(2, 3, "_t", "0 0 -5")), at(6, 2, 7), 32, 80},
		{"as far apart as may be", pair(moved(2, 3, "_t", "0 510 0")), at(6, 512, 2), 32, 80},
		{"nested", pair(moved(2, 4, "_r", "17"), moved(4, 3, "_t", "10 0 0")), at(2, 14, 2), 32, 80},
		{"one model twice", pair(moved(2, 1, "_t", "2 0 0")), at(4, 2, 2), 16, 40},
		{"hidden node", pair(chunk("nTRN", ints(2), dictionary("_hidden", "1"), ints(3, -1, -1, 0))), at(2, 2, 2), 8, 24},
		{"shown node", pair(chunk("nTRN", ints(2), dictionary("_hidden", "0"), ints(3, -1, -1, 0))), at(6, 2, 2), 24, 56},
		{
			"hidden layer",
			pair(chunk("nTRN", ints(2), dictionary(), ints(3, -1, 4, 0)), chunk("LAYR", ints(4), dictionary("_hidden", "1"))),
			at(2, 2, 2), 8, 24,
		},
		{
			"first frames",
			pair(chunk("nTRN", ints(2), dictionary(), ints(4, -1, -1, 2), dictionary("_t", "2 0 0"), dictionary("_t", "9 0 0")),
				chunk("nSHP", ints(4), dictionary(), ints(2, 0), dictionary("_f", "0"), ints(1), dictionary("_f", "1"))),
			at(4, 2, 2), 16, 40,
		},
		{"an empty model far away", pair(voxtest.Model(4, 4, 4), moved(2, 4, "_t", "900 0 0"), shape(4, 2)), at(2, 2, 2), 8, 24},
		{"glass", pair(moved(2, 3, "_t", "0 0 2"), chunk("MATL", ints(2), dictionary("_type", "_glass"))), at(6, 2, 4), 8, 24},
		{"old glass", pair(moved(2, 3, "_t", "0 0 2"), chunk("MATT", ints(2, 2))), at(6, 2, 4), 8, 24},
		{"other materials", file(cube, chunk("MATL", ints(1), dictionary("_type", "_metal")), chunk("MATL", ints(256), dictionary())), at(2, 2, 2), 8, 24},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			world := mustRead(t, test.data)
			if world.Size() != test.size || world.Blocks() != test.blocks || len(world.Faces()) != test.faces {
				t.Errorf("got %v, %d blocks, %d faces; want %v, %d, %d",
					world.Size(), world.Blocks(), len(world.Faces()), test.size, test.blocks, test.faces)
			}
		})
	}
}

// Each of the 48 rotations is checked against the format's formula, worked in half blocks.
func TestRotations(t *testing.T) {
	size, voxel, shift := [3]int{3, 4, 5}, [3]int{2, 0, 1}, [3]int{20, 30, 40}
	for _, columns := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		for signs := range 8 {
			var want [3]int
			for row, column := range columns {
				halves := (2*(voxel[column]-size[column]/2) + 1) * (1 - 2*(signs>>row&1))
				want[row] = (halves+2*shift[row])/2 + 1 // The cube's corner, at -1, becomes 0.
			}
			packed := fmt.Sprint(columns[0] | columns[1]<<2 | signs<<4)
			world := mustRead(t, file(box(2, 2, 2, 1), voxtest.Model(3, 4, 5, 2, 0, 1, 1),
				group(0, 1, 2), shape(1, 0), moved(2, 3, "_r", packed, "_t", "20 30 40"), shape(3, 1)))
			if !world.Solid(at(want[0], want[1], want[2])) {
				t.Errorf("rotation %s: no block at %v in a map of %v", packed, want, world.Size())
			}
		}
	}
}

func TestColors(t *testing.T) {
	for index, want := range map[byte]color.RGBA{
		1: {255, 255, 255, 255}, 2: {255, 255, 204, 255}, 7: {255, 204, 255, 255}, 215: {0, 0, 51, 255},
		216: {238, 0, 0, 255}, 235: {0, 17, 0, 255}, 236: {0, 0, 238, 255}, 255: {17, 17, 17, 255},
	} {
		if got := mustRead(t, file(box(2, 2, 2, index))).At(at(0, 0, 0)).Colors[terrain.Up]; got != want {
			t.Errorf("default colour %d is %v, want %v", index, got, want)
		}
	}

	colors := make([]byte, 1024)
	copy(colors[4:], []byte{10, 20, 30, 0})
	world := mustRead(t, file(box(2, 2, 2, 1), box(2, 2, 2, 2), group(0, 1, 2), shape(1, 0), shape(2, 1), chunk("RGBA", colors)))
	if got, want := world.At(at(0, 0, 0)).Colors[terrain.Up], (color.RGBA{10, 20, 30, 255}); got != want {
		t.Errorf("the later of two models shows %v, want %v", got, want)
	}
}

// withMainLength returns a file whose MAIN chunk claims another length.
func withMainLength(length int, data []byte) []byte {
	return slices.Concat(data[:16], ints(length), data[20:])
}

func TestFilesOfOtherExporters(t *testing.T) {
	cube, red := box(3, 3, 3, 1), color.RGBA{200, 10, 20, 255}
	palette := func(colors int) []byte { return chunk("RGBA", bytes.Repeat([]byte{200, 10, 20, 255}, colors)) }
	for name, data := range map[string][]byte{
		"16 colours":                 file(cube, palette(16)),
		"one colour":                 file(cube, palette(1)),
		"255 colours":                file(cube, palette(255)),
		"257 colours":                file(cube, palette(257)),
		"the palette first":          file(palette(16), cube),
		"MAIN of length 0":           withMainLength(0, file(cube, palette(256))),
		"MAIN without some headers":  withMainLength(len(cube)-24, file(cube, palette(256))),
		"padding":                    file(cube, palette(1), make([]byte, 3)),
		"one SIZE for two frames":    file(cube, chunk("XYZI", ints(0)), palette(1)),
		"decimals":                   file(cube, palette(1), moved(0, 1, "_t", "1.0 -2.0 0.0", "_r", "4.0"), shape(1, 0)),
		"strings that end in a zero": file(cube, palette(1), moved(0, 1, "_t", "1 2 3\x00", "_r", "4\x00"), shape(1, 0)),
	} {
		t.Run(name, func(t *testing.T) {
			world := mustRead(t, data)
			if got := world.At(at(0, 0, 0)).Colors[terrain.Up]; world.Blocks() != 27 || len(world.Faces()) != 54 || got != red {
				t.Errorf("got %d blocks and %d faces in %v", world.Blocks(), len(world.Faces()), got)
			}
		})
	}
	if got := mustRead(t, file(box(3, 3, 3, 17), palette(16))).At(at(0, 0, 0)).Colors[terrain.Up]; got != defaultColor(17) {
		t.Errorf("a colour beyond the palette is %v", got)
	}
}

func TestProgressRisesToOne(t *testing.T) {
	var reports []float64
	if _, err := Read(voxtest.Cube(90), func(done float64) { reports = append(reports, done) }); err != nil {
		t.Fatal(err)
	}
	if len(reports) < 3 || !slices.IsSorted(reports) || reports[0] < 0 || reports[len(reports)-1] != 1 {
		t.Errorf("progress was %v", reports)
	}
}
