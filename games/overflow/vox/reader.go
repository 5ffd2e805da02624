package vox

import (
	"encoding/binary"

	"gridcade/internal/phrase"
)

var errOverrun = phrase.Errorf("it claims more data than it holds")

// reader reads a run of values. After the first that does not fit, it gives
// zeros and sets err, so that a caller checks only once.
type reader struct {
	rest []byte
	err  error
}

func (f *reader) bytes(count int) []byte {
	if count < 0 || count > len(f.rest) {
		f.rest, f.err = nil, errOverrun
		return nil
	}
	taken := f.rest[:count]
	f.rest = f.rest[count:]
	return taken
}

func (f *reader) int() int {
	if word := f.bytes(4); word != nil {
		return int(int32(binary.LittleEndian.Uint32(word)))
	}
	return 0
}

// count reads the length of a list whose entries take at least that many bytes each.
func (f *reader) count(entryBytes int) int {
	count := f.int()
	if count < 0 || count > len(f.rest)/entryBytes {
		f.rest, f.err = nil, errOverrun
		return 0
	}
	return count
}

// words reads a counted list of four-byte entries.
func (f *reader) words() []byte { return f.bytes(4 * f.count(4)) }

// attributes are the entries of a dictionary that matter to a map.
type attributes struct {
	hidden, glass         bool
	translation, rotation []byte
}

func (f *reader) dictionary() attributes {
	var found attributes
	for range f.count(8) {
		key, value := f.bytes(f.int()), f.bytes(f.int())
		switch string(key) {
		case "_hidden":
			found.hidden = string(value) == "1"
		case "_type":
			found.glass = string(value) == "_glass"
		case "_t":
			found.translation = value
		case "_r":
			found.rotation = value
		}
	}
	return found
}

// chunk reads a chunk's id, content and children.
func (f *reader) chunk() (id, content, children []byte) {
	id = f.bytes(4)
	contentBytes, childBytes := f.int(), f.int()
	return id, f.bytes(contentBytes), f.bytes(childBytes)
}
