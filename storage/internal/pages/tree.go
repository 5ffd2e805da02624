package pages

import "bytes"

// maxDepth is far beyond any real tree, nested buckets included.
const maxDepth = 64

// level is the memory that all the pages at one depth share.
type level struct {
	buffer   page
	elements []element
}

// bounds holds a page's keys: from low, and below high. Nil is no bound.
type bounds struct{ low, high []byte }

// tree checks the page id and what is below it, and returns the page's kind.
func (c *checker) tree(id uint64, depth int, within bounds) (kind uint16, err error) {
	if depth >= maxDepth {
		return 0, damaged("page %d is too deep", id)
	}
	p, err := c.load(id, depth)
	if err != nil {
		return 0, err
	}
	return p.kind(), c.node(p, depth, within)
}

func (c *checker) node(p page, depth int, within bounds) error {
	elements, ok := p.elements(c.levels[depth].elements[:0])
	c.levels[depth].elements = elements
	switch {
	case !ok || !sorted(elements, within):
		return damaged("page %d is garbled", p.id())
	case p.kind() == branchPage && len(elements) > 0 && p.id() != 0:
		return c.branch(elements, depth, within)
	case p.kind() == leafPage && (len(elements) > 0 || p.isEmptyRoot(within)):
		return c.leaf(elements, depth)
	}
	return damaged("page %d is not part of a tree", p.id())
}

// isEmptyRoot tells the root of an empty bucket from a leaf that lost its count.
func (p page) isEmptyRoot(within bounds) bool {
	return within.low == nil && len(bytes.TrimLeft(p[headerSize:], "\x00")) == 0
}

func sorted(elements []element, within bounds) bool {
	for i := 1; i < len(elements); i++ {
		if bytes.Compare(elements[i-1].key, elements[i].key) >= 0 {
			return false
		}
	}
	return len(elements) == 0 || bytes.Compare(elements[0].key, within.low) >= 0 &&
		(within.high == nil || bytes.Compare(elements[len(elements)-1].key, within.high) < 0)
}

func (c *checker) branch(elements []element, depth int, within bounds) (err error) {
	var kind uint16
	for i, e := range elements {
		// Siblings are of one kind, so an outline reads only the first of the leaves.
		if c.sound == nil && kind == leafPage {
			err = c.claim(e.child)
		} else {
			child := bounds{e.key, within.high}
			if i+1 < len(elements) {
				child.high = elements[i+1].key
			}
			kind, err = c.tree(e.child, depth+1, child)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) leaf(elements []element, depth int) error {
	for _, e := range elements {
		if e.flags&bucketFlag != 0 {
			if err := c.bucket(e.value, depth+1); err != nil {
				return err
			}
		} else if c.sound != nil && !c.sound(e.key, e.value) {
			return damaged("a record fails its checksum")
		}
	}
	return nil
}

// bucket checks a bucket's tree. A small bucket has its one leaf inline, as page 0.
func (c *checker) bucket(value []byte, depth int) error {
	if len(value) == bucketHeaderSize {
		_, err := c.tree(order.Uint64(value), depth, bounds{})
		return err
	}
	if len(value) < bucketHeaderSize+headerSize || order.Uint64(value) != 0 || depth >= maxDepth {
		return damaged("a bucket is garbled")
	}
	inline := page(value[bucketHeaderSize:])
	if inline.id() != 0 {
		return damaged("a bucket is garbled")
	}
	return c.node(inline, depth, bounds{})
}
