package pages

import (
	"bytes"
	"slices"
)

// CheckAround checks the pages that a cursor on a top-level bucket reads when it
// seeks key and steps once either way. It reads no page twice. After an error
// the File is of no further use.
func (f *File) CheckAround(bucket string, key []byte) error {
	root, err := f.bucket(bucket)
	if err != nil {
		return err
	}
	leaf, err := f.findLeaf(root, key, false)
	if err != nil || leaf == root {
		return err
	}
	if leaf.high != nil && bytes.Compare(key, leaf.elements[len(leaf.elements)-1].key) >= 0 {
		if _, err := f.findLeaf(root, leaf.high, false); err != nil {
			return err
		}
	}
	if bytes.Compare(key, leaf.low) <= 0 {
		_, err = f.findLeaf(root, leaf.low, true)
	}
	return err
}

// CheckSiblings checks the pages on the way to key, and those on either side of each:
// after a deletion bbolt may merge a page with one of them.
func (f *File) CheckSiblings(bucket string, key []byte) error {
	n, err := f.bucket(bucket)
	for err == nil && n.isBranch() {
		i := n.childFor(key, false)
		for sibling := max(0, i-1); sibling <= min(i+1, len(n.elements)-1) && err == nil; sibling++ {
			_, err = f.child(n, sibling)
		}
		n = n.children[i]
	}
	return err
}

func (f *File) bucket(name string) (*node, error) {
	if root, ok := f.buckets[name]; ok {
		return root, nil
	}
	if f.root == nil {
		f.root = &node{}
		if err := f.loadNode(f.root, f.rootID, bounds{}); err != nil {
			return nil, err
		}
	}
	leaf, err := f.findLeaf(f.root, []byte(name), false)
	if err != nil {
		return nil, err
	}
	i, found := leaf.search([]byte(name))
	if !found || !leaf.elements[i].isBucket {
		return nil, damaged("the bucket %s is missing", name)
	}
	root := &node{}
	f.buckets[name] = root
	return root, f.loadBucket(root, leaf.elements[i].value)
}

// findLeaf returns the leaf for key, or for whatever comes just before key.
func (f *File) findLeaf(n *node, key []byte, justBefore bool) (_ *node, err error) {
	for err == nil && n.isBranch() {
		n, err = f.child(n, n.childFor(key, justBefore))
	}
	return n, err
}

func (n *node) childFor(key []byte, justBefore bool) int {
	i, found := n.search(key)
	if !found || justBefore {
		return max(i-1, 0)
	}
	return i
}

func (f *File) child(n *node, i int) (*node, error) {
	if n.children[i] != nil {
		return n.children[i], nil
	}
	if n.children == nil {
		n.children = map[int]*node{}
	}
	n.children[i] = &node{}
	return n.children[i], f.loadNode(n.children[i], n.elements[i].child, n.childBounds(i))
}

func (n *node) search(key []byte) (int, bool) {
	return slices.BinarySearchFunc(n.elements, key, func(e element, key []byte) int {
		return bytes.Compare(e.key, key)
	})
}
