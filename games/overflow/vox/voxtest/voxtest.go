// Package voxtest writes MagicaVoxel files for tests.
package voxtest

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// File returns a file that holds the chunks.
func File(chunks ...[]byte) []byte {
	children := slices.Concat(chunks...)
	return slices.Concat([]byte("VOX "), Ints(200), []byte("MAIN"), Ints(0, len(children)), children)
}

// Chunk returns a chunk with no children.
func Chunk(id string, parts ...[]byte) []byte {
	content := slices.Concat(parts...)
	return slices.Concat([]byte(id), Ints(len(content), 0), content)
}

// Ints returns numbers as the format writes them.
func Ints(numbers ...int) []byte {
	var data []byte
	for _, number := range numbers {
		data = binary.LittleEndian.AppendUint32(data, uint32(number))
	}
	return data
}

// Dictionary returns a dictionary of keys, each followed by its value.
func Dictionary(pairs ...string) []byte {
	data := Ints(len(pairs) / 2)
	for _, text := range pairs {
		data = append(append(data, Ints(len(text))...), text...)
	}
	return data
}

// Model returns a model's two chunks. Each voxel is four bytes: x, y, z and colour.
func Model(x, y, z int, voxels ...byte) []byte {
	return slices.Concat(Chunk("SIZE", Ints(x, y, z)), Chunk("XYZI", Ints(len(voxels)/4), voxels))
}

// Box returns a model that is full of one colour.
func Box(x, y, z int, color byte) []byte {
	voxels := make([]byte, 0, 4*x*y*z)
	for i := range x * y * z {
		voxels = append(voxels, byte(i%x), byte(i/x%y), byte(i/x/y), color)
	}
	return Model(x, y, z, voxels...)
}

// Cube returns a whole file that holds a cube.
func Cube(side int) []byte { return File(Box(side, side, side, 1)) }

// Write puts a file in a folder, making that if need be, and returns its path.
func Write(t testing.TB, folder, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(path, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}
