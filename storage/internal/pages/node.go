package pages

import "bytes"

// node is a branch or a leaf. Loading into a node again reuses its memory.
type node struct {
	page     page
	elements []element
	bounds
	children map[int]*node // those that CheckAround has read
}

// bounds is the range that a parent gives a node: its first key is low, and all its
// keys are below high. Nil means no bound.
type bounds struct{ low, high []byte }

func (n *node) isBranch() bool { return n.page.kind() == branchPage }

func (n *node) childBounds(i int) bounds {
	if i+1 < len(n.elements) {
		return bounds{n.elements[i].key, n.elements[i+1].key}
	}
	return bounds{n.elements[i].key, n.high}
}

// loadNode reads a page into n and checks it, but not what is below it.
func (f *File) loadNode(n *node, id uint64, within bounds) (err error) {
	if n.page, err = f.claimAndRead(id, n.page); err != nil {
		return err
	}
	return f.parse(n, within)
}

// loadBucket reads a bucket's root into n. A small bucket has its one leaf inline.
func (f *File) loadBucket(n *node, value []byte) error {
	if len(value) == bucketHeaderSize {
		return f.loadNode(n, byteOrder.Uint64(value), bounds{})
	}
	if len(value) < bucketHeaderSize+headerSize || byteOrder.Uint64(value) != 0 {
		return damaged("a bucket is garbled")
	}
	n.page = append(n.page[:0], value[bucketHeaderSize:]...)
	if n.page.id() != 0 || n.page.overflow() != 0 || n.isBranch() {
		return damaged("a bucket is garbled")
	}
	return f.parse(n, bounds{})
}

func (f *File) parse(n *node, within bounds) error {
	var ok bool
	n.bounds = within
	if n.elements, ok = n.page.elements(n.elements[:0]); !ok || !n.isWellFormed() {
		return damaged("page %d is garbled", n.page.id())
	}
	if n.isBranch() {
		return nil
	}
	for _, e := range n.elements {
		if !e.isBucket && !f.validRecord(e.key, e.value) {
			return damaged("a record in page %d fails its checksum", n.page.id())
		}
	}
	return nil
}

func (n *node) isWellFormed() bool {
	if len(n.elements) == 0 {
		// Only a root leaf can be empty. Its body is then all zeros, which tells it
		// from a full leaf whose count was damaged.
		return n.page.kind() == leafPage && n.low == nil && len(bytes.TrimLeft(n.page[headerSize:], "\x00")) == 0
	}
	for i := 1; i < len(n.elements); i++ {
		if bytes.Compare(n.elements[i-1].key, n.elements[i].key) >= 0 {
			return false
		}
	}
	return (n.isBranch() || n.page.kind() == leafPage) &&
		(n.low == nil || bytes.Equal(n.elements[0].key, n.low)) &&
		(n.high == nil || bytes.Compare(n.elements[len(n.elements)-1].key, n.high) < 0)
}
