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
func (f *File) findLeaf(n *node, key []byte, justBefore bool) (*node, error) {
	for n.isBranch() {
		i, found := n.search(key)
		if !found || justBefore {
			i = max(i-1, 0)
		}
		if n.children == nil {
			n.children = map[int]*node{}
		}
		if n.children[i] == nil {
			n.children[i] = &node{}
			if err := f.loadNode(n.children[i], n.elements[i].child, n.childBounds(i)); err != nil {
				return nil, err
			}
		}
		n = n.children[i]
	}
	return n, nil
}

func (n *node) search(key []byte) (int, bool) {
	return slices.BinarySearchFunc(n.elements, key, func(e element, key []byte) int {
		return bytes.Compare(e.key, key)
	})
}
