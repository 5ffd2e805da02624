package pages

import (
	"encoding/binary"
	"hash/fnv"
	"slices"
)

// The layout of version 2 of bbolt's file, which is in the machine's byte order.
const (
	magic   = 0xED0CDAED
	version = 2

	minPageSize      = 512
	headerSize       = 16
	elementSize      = 16
	bucketHeaderSize = 16
	metaSize         = 64
	idSize           = 8

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10
	bucketFlag   = 0x01

	noFreelist   = ^uint64(0)
	longFreelist = 0xFFFF // a count this high means that the real count comes before the IDs
)

var byteOrder = binary.NativeEndian

// page is a page with those that it overflows into. It is at least a header long.
type page []byte

func (p page) id() uint64       { return byteOrder.Uint64(p) }
func (p page) kind() uint16     { return byteOrder.Uint16(p[8:]) }
func (p page) count() int       { return int(byteOrder.Uint16(p[10:])) }
func (p page) overflow() uint64 { return uint64(byteOrder.Uint32(p[12:])) }

// element is an entry of a branch, with a child, or of a leaf, with a value.
type element struct {
	key, value []byte
	child      uint64
	isBucket   bool
}

// elements appends a page's elements to list. bbolt packs their bytes in order
// right after the last of them, which gives away a wrong count, size or offset.
func (p page) elements(list []element) ([]element, bool) {
	end := uint64(headerSize + p.count()*elementSize)
	if end > uint64(len(p)) {
		return nil, false
	}
	list = slices.Grow(list, p.count())
	for i := range p.count() {
		at := headerSize + i*elementSize
		var e element
		var offset, keySize, valueSize uint32
		if raw := p[at : at+elementSize]; p.kind() == branchPage {
			offset, keySize, e.child = byteOrder.Uint32(raw), byteOrder.Uint32(raw[4:]), byteOrder.Uint64(raw[8:])
		} else {
			e.isBucket, offset = byteOrder.Uint32(raw)&bucketFlag != 0, byteOrder.Uint32(raw[4:])
			keySize, valueSize = byteOrder.Uint32(raw[8:]), byteOrder.Uint32(raw[12:])
		}
		start, middle := end, end+uint64(keySize)
		end = middle + uint64(valueSize)
		if uint64(at)+uint64(offset) != start || keySize == 0 || end > uint64(len(p)) {
			return nil, false
		}
		e.key, e.value = p[start:middle], p[middle:end]
		list = append(list, e)
	}
	return list, true
}

// meta is what one of the first two pages says about a transaction.
type meta struct {
	Magic, Version, PageSize, _ uint32
	Root, _, Freelist           uint64
	Pages, Transaction          uint64
	Checksum                    uint64
}

func parseMeta(raw []byte) (m meta, ok bool) {
	_, err := binary.Decode(raw, byteOrder, &m)
	sum := fnv.New64a()
	sum.Write(raw[:metaSize-8])
	return m, err == nil && m.Magic == magic && m.Checksum == sum.Sum64()
}
