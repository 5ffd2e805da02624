package vox

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/vox/voxtest"
)

// doubling returns a scene in which each level holds the next twice.
func doubling(levels int, leaf []byte) []byte {
	chunks := [][]byte{leaf, shape(levels, 0)}
	for id := range levels {
		chunks = append(chunks, group(id, id+1, id+1))
	}
	return file(chunks...)
}

func chain(depth int) []byte {
	chunks := [][]byte{box(2, 2, 2, 1), shape(depth, 0)}
	for id := range depth {
		chunks = append(chunks, group(id, id+1))
	}
	return file(chunks...)
}

func chequered(side int) []byte {
	var voxels []byte
	for i := range side * side * side {
		if x, y, z := i%side, i/side%side, i/side/side; (x+y+z)%2 == 0 {
			voxels = append(voxels, byte(x), byte(y), byte(z), 1)
		}
	}
	return voxtest.Model(side, side, side, voxels...)
}

type refusal struct {
	name  string
	data  []byte
	cause string
}

func refusals() []refusal {
	cube, size := box(2, 2, 2, 1), chunk("SIZE", ints(2, 2, 2))
	glass := chunk("MATL", ints(1), dictionary("_type", "_glass"))
	return []refusal{
		{"empty", nil, "not a MagicaVoxel file"},
		{"another format", []byte("\x89PNG\r\n"), "not a MagicaVoxel file"},
		{"no MAIN", slices.Concat([]byte("VOX "), ints(150), size), "no MAIN"},
		{"no models", file(), "no solid blocks"},
		{"only glass", file(cube, glass), "no solid blocks"},
		{"too small", voxtest.Cube(1), "only 6 faces to crawl on; it needs at least 24"},
		{"chunk too long", file([]byte("SIZE"), ints(1<<30, 0)), `"SIZE" is damaged: it claims more`},
		{"negative chunk", file([]byte("SIZE"), ints(-12, 0)), "claims more"},
		{"count too high", file(size, chunk("XYZI", ints(1<<30, 0))), `"XYZI" is damaged: it claims more`},
		{"negative count", file(size, chunk("XYZI", ints(-1))), "claims more"},
		{"endless dictionary", file(cube, chunk("nGRP", ints(0, 1<<30))), "claims more"},
		{"palette longer than the file", file(cube, []byte("RGBA"), ints(1024, 0, 1)), `"RGBA" is damaged: it claims more`},
		{"voxels with no size", file(chunk("XYZI", ints(0))), "no SIZE"},
		{"huge model", file(voxtest.Model(257, 1, 1)), "cannot be 257×1×1"},
		{"negative model", file(voxtest.Model(1, -1, 1)), "cannot be 1×-1×1"},
		{"voxel outside", file(voxtest.Model(2, 2, 2, 0, 2, 0, 1)), "outside its model"},
		{"bad rotation", file(cube, moved(0, 1, "_r", "5"), shape(1, 0)), "not a rotation"},
		{"short translation", file(cube, moved(0, 1, "_t", "1 2"), shape(1, 0)), "not a translation"},
		{"half a block", file(cube, moved(0, 1, "_t", "1 2 3.5"), shape(1, 0)), "not a translation"},
		{"long translation", file(cube, moved(0, 1, "_t", "1 2 3 4"), shape(1, 0)), "not a translation"},
		{"missing node", file(cube, group(0, 7)), "node 7, which is missing"},
		{"missing model", file(cube, shape(0, 1)), "model 1, which is missing"},
		{"cycle", file(cube, moved(0, 1), group(1, 0)), "cycle"},
		{"deep", chain(maxDepth + 1), "nested more than"},
		{"doubling nothing", doubling(60, voxtest.Model(1, 1, 1)), "more than 1048576 nodes"},
		{"doubling a voxel", doubling(60, box(1, 1, 1, 1)), "more than 262144 models"},
		{"doubling a large model", doubling(12, box(32, 32, 32, 1)), "more than 33554432 voxels"},
		{"endless layers", file(bytes.Repeat(chunk("LAYR", ints(0, 0)), maxParts+1)), "more than 500000 models"},
		{"too wide", file(cube, group(0, 1, 2), shape(1, 0), moved(2, 1, "_t", "511 0 0")), "513×2×2 blocks; the limit is 512"},
		{"far too wide", file(cube, group(0, 1, 2), shape(1, 0), moved(2, 1, "_t", "2147483647 0 -2147483648")), "the limit is 512"},
		{"too many faces", file(chequered(56)), "more than 500000 faces"},
		{"too much water", file(chequered(56), glass), "more than 500000 faces of water"},
		{"too large", make([]byte, MaxBytes+1), "larger than 128 MB"},
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range refusals() {
		if _, err := Read(test.data, func(float64) {}); err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("%s: got %v, want %q", test.name, err, test.cause)
		}
	}
}

func TestEveryCutIsRefused(t *testing.T) {
	whole := file(box(2, 2, 2, 1), moved(0, 1), shape(1, 0))
	for length := len("VOX "); length < len(whole); length++ {
		if _, err := Read(whole[:length], func(float64) {}); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("cut at %d: got %v", length, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(file(box(2, 3, 2, 1), box(1, 1, 1, 2), moved(0, 1, "_t", "1 2 3", "_r", "17"), group(1, 2, 3), shape(2, 0), shape(3, 1),
		chunk("LAYR", ints(0), dictionary("_hidden", "0")), chunk("MATL", ints(2), dictionary("_type", "_glass"))))
	for _, test := range refusals() {
		if len(test.data) < 1000 {
			f.Add(test.data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		world, err := Read(data, func(float64) {})
		if err != nil {
			return
		}
		if faces := len(world.Reachable()); faces < terrain.MinFaces || !world.Solid(world.Start().Block) {
			t.Errorf("accepted a map with %d faces to crawl on, starting at %v", faces, world.Start())
		}
	})
}

func BenchmarkRead(b *testing.B) {
	data := voxtest.Cube(256)
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := Read(data, func(float64) {}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkRefuseAll(b *testing.B) {
	tests := refusals()
	for b.Loop() {
		for _, test := range tests {
			if _, err := Read(test.data, func(float64) {}); err == nil {
				b.Fatal(test.name, "was accepted")
			}
		}
	}
}
