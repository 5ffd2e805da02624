package vox

import (
	"bytes"

	"gridcade/games/overflow/terrain"
	"gridcade/internal/phrase"
)

// document is what a file holds. Its slices point into the file's bytes.
type document struct {
	models       []*model
	size         *terrain.Vec // from the latest SIZE chunk
	nodes        map[int]*node
	hiddenLayers map[int]bool
	colors       []byte // red, green, blue and alpha, from colour 1 on; it may stop early
	glass        [len(terrain.Palette{})]bool
	parts        int
}

func parse(data []byte) (*document, error) {
	file := reader{rest: data}
	file.bytes(len("VOX "))
	file.int() // Every version so far has the same chunks.
	id, _, children := file.chunk()
	if file.err != nil {
		return nil, phrase.Errorf("the file is cut short")
	}
	if string(id) != "MAIN" {
		return nil, phrase.Errorf("the file has no MAIN chunk")
	}

	doc := &document{nodes: map[int]*node{}, hiddenLayers: map[int]bool{}}
	// Some exporters leave MAIN's length at 0 or count it short. It is believed only
	// if it ends between two chunks, after a model.
	chunks, after := reader{rest: data[len(data)-len(file.rest)-len(children):]}, len(file.rest)
	for !isPadding(chunks.rest) {
		if len(chunks.rest) == after && len(doc.models) > 0 {
			break
		}
		id, content, _ := chunks.chunk()
		err := chunks.err
		if err == nil {
			err = doc.readChunk(id, content)
		}
		if err != nil {
			return nil, phrase.Errorf("chunk %q is damaged: %w", id, err)
		}
		if doc.parts > maxParts {
			return nil, phrase.Errorf("the file has more than %d models, nodes and layers", maxParts)
		}
	}
	return doc, nil
}

// isPadding reports whether all that is left is a few zeros, too few for a chunk.
func isPadding(rest []byte) bool {
	const chunkHeader = 12
	return len(rest) < chunkHeader && len(bytes.Trim(rest, "\x00")) == 0
}

func (d *document) readChunk(id, content []byte) error {
	var err error
	f := reader{rest: content}
	switch string(id) {
	case "SIZE":
		d.size = &terrain.Vec{X: f.int(), Y: f.int(), Z: f.int()}
	case "XYZI":
		err = d.addModel(f.words())
	case "RGBA":
		d.colors = content
	case "MATL":
		d.setGlass(f.int(), f.dictionary().glass)
	case "MATT":
		const glassType = 2
		d.setGlass(f.int(), f.int() == glassType)
	case "LAYR":
		layer := f.int()
		d.hiddenLayers[layer] = f.dictionary().hidden
		d.parts++
	case "nTRN":
		err = d.addNode(&f).readTransform(&f)
	case "nGRP":
		d.addNode(&f).children = f.words()
	case "nSHP":
		d.addNode(&f).readShape(&f)
	}
	if f.err != nil {
		return f.err
	}
	return err
}

func (d *document) addModel(voxels []byte) error {
	if d.size == nil {
		return phrase.Errorf("no SIZE chunk comes before it")
	}
	m, err := newModel(*d.size, voxels)
	d.models = append(d.models, m)
	d.parts++
	return err
}

// addNode reads what all nodes begin with.
func (d *document) addNode(f *reader) *node {
	id := f.int()
	d.nodes[id] = &node{hidden: f.dictionary().hidden, layer: noLayer, transform: identity}
	d.parts++
	return d.nodes[id]
}

func (d *document) setGlass(color int, glass bool) {
	if color >= 0 && color < len(d.glass) {
		d.glass[color] = glass
	}
}
