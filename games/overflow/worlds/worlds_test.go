package worlds

import (
	"fmt"
	"hash/crc32"
	"image/color"
	"testing"

	"gridcade/games/overflow/terrain"
)

// Replays depend on each world's faces and start. Colours are free to change;
// a new shape needs a new name.
func TestWorldsAreFrozen(t *testing.T) {
	type figures struct {
		faces    int
		checksum uint32
	}
	frozen := map[string]figures{
		"rubik":     {2400, 0xeabd2d21},
		"daisyhill": {638, 0x3541f8af},
		"beacon":    {1014, 0x2ae1d21f},
		"oasis":     {2578, 0x1bfe44b6},
		"seasons":   {3412, 0xde71458d},
		"citadel":   {4776, 0x71660038},
		"highlands": {5974, 0xe52af962},
		"fourcourt": {954, 0xafc4ec11},
	}
	for _, name := range Names() {
		world, _ := Build(name)
		got := figures{len(world.Faces()), crc32.ChecksumIEEE(fmt.Appendf(nil, "%d %d", world.Faces(), world.Start()))}
		if got != frozen[name] {
			t.Errorf("%q: {%d, %#08x}, but it was released as %v", name, got.faces, got.checksum, frozen[name])
		}
	}
}

func TestEveryFaceCanBeReached(t *testing.T) {
	for _, name := range Names() {
		if world, _ := Build(name); len(world.Reachable()) != len(world.Faces()) {
			t.Errorf("%s: %d of %d faces", name, len(world.Reachable()), len(world.Faces()))
		}
	}
}

func TestRubikHasAColourASide(t *testing.T) {
	world, _ := Build("rubik")
	if world.Size() != at(20, 20, 20) || world.Blocks() != 8000 {
		t.Errorf("%d blocks in %v", world.Blocks(), world.Size())
	}
	sides := map[color.RGBA]terrain.Dir{}
	for _, face := range world.Faces() {
		sides[world.At(face.Block).Colors[face.Normal]] = face.Normal
	}
	if len(sides) != 6 {
		t.Errorf("the colours are %v", sides)
	}
}

func BenchmarkBuildTheLargest(b *testing.B) {
	for b.Loop() {
		buildOnce(highlands)()
	}
}
