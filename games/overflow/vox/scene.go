package vox

import "gridcade/internal/phrase"

const noLayer = -1

// node is a transform with one child, a group with many, or a shape with a model.
type node struct {
	hidden       bool
	layer        int
	transform    transform
	children     []byte // ids, four bytes each
	isShape      bool
	model        int
	beingVisited bool // meeting such a node again means a cycle
}

func (n *node) readTransform(f *reader) (err error) {
	n.children = f.bytes(4)
	f.int() // reserved
	n.layer = f.int()
	if frames := f.count(4); frames > 0 {
		n.transform, err = parseTransform(f.dictionary())
	}
	return err
}

func (n *node) readShape(f *reader) {
	if frames := f.count(8); frames > 0 {
		n.isShape, n.model = true, f.int()
	}
}

// visibleInstances returns the copies of models that the file shows, in order.
func (d *document) visibleInstances() ([]instance, error) {
	w := walk{document: d}
	var err error
	if len(d.nodes) == 0 && len(d.models) > 0 {
		err = w.addInstance(0, &identity)
	} else if len(d.nodes) > 0 {
		err = w.visit(0, identity, 0)
	}
	return w.copies, err
}

type walk struct {
	*document
	copies         []instance
	visits, voxels int
}

func (w *walk) visit(id int, outer transform, depth int) error {
	n := w.nodes[id]
	w.visits++
	switch {
	case n == nil:
		return phrase.Errorf("the scene refers to node %d, which is missing", id)
	case n.beingVisited:
		return phrase.Errorf("the scene has a cycle: node %d contains itself", id)
	case depth > maxDepth:
		return phrase.Errorf("the scene is nested more than %d deep", maxDepth)
	case w.visits > maxVisits:
		return phrase.Errorf("the scene has more than %d nodes, counting every repeat", maxVisits)
	case n.hidden || n.layer != noLayer && w.hiddenLayers[n.layer]:
		return nil
	case n.isShape:
		return w.addInstance(n.model, &outer)
	}
	inner := outer.after(&n.transform)
	n.beingVisited = true
	for children := (reader{rest: n.children}); len(children.rest) > 0; {
		if err := w.visit(children.int(), inner, depth+1); err != nil {
			return err
		}
	}
	n.beingVisited = false
	return nil
}

func (w *walk) addInstance(id int, at *transform) error {
	if id < 0 || id >= len(w.models) {
		return phrase.Errorf("the scene refers to model %d, which is missing", id)
	}
	m := w.models[id]
	if len(m.voxels) == 0 {
		return nil
	}
	if len(w.copies) == maxCopies {
		return phrase.Errorf("the scene has more than %d models, counting every repeat", maxCopies)
	}
	if w.voxels += len(m.voxels) / 4; w.voxels > maxVoxels {
		return phrase.Errorf("the scene has more than %d voxels, counting every repeat", maxVoxels)
	}
	w.copies = append(w.copies, instance{m, at.forCells(m.pivot)})
	return nil
}
