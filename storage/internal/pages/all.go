package pages

import (
	"os"
	"slices"
)

// maxDepth is far beyond any real tree.
const maxDepth = 64

// CheckAll checks every page in use, and calls validRecord on every record.
func CheckAll(file *os.File, validRecord func(key, value []byte) bool) error {
	f, err := Open(file, validRecord)
	if err != nil {
		return err
	}
	path := make([]node, maxDepth)
	if err := f.loadNode(&path[0], f.rootID, bounds{}); err != nil {
		return err
	}
	if err := f.checkBelow(path); err != nil {
		return err
	}
	if id := slices.Index(f.claimed, false); id >= 0 {
		return damaged("page %d is neither used nor free", id)
	}
	return nil
}

// checkBelow checks everything under path[0]. It loads each deeper level into the
// next node of path, so that a large file needs only one buffer for each level.
func (f *File) checkBelow(path []node) (err error) {
	if len(path) == 1 {
		return damaged("a tree is too deep")
	}
	parent, child := &path[0], &path[1]
	for i, e := range parent.elements {
		switch {
		case parent.isBranch():
			err = f.loadNode(child, e.child, parent.childBounds(i))
		case e.isBucket:
			err = f.loadBucket(child, e.value)
		default:
			continue
		}
		if err != nil {
			return err
		}
		if err := f.checkBelow(path[1:]); err != nil {
			return err
		}
	}
	return nil
}
