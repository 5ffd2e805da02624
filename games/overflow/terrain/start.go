package terrain

import "slices"

// findStart picks the largest connected surface that is open to the sky, and a start on it.
func (t *Terrain) findStart() {
	seen := make([]bool, len(t.faces))
	covered := make([]bool, t.grid.size.X*t.grid.size.Y)
	// Going down from the top, the first upward face of a column has nothing above it.
	for i, face := range slices.Backward(t.faces) {
		column := face.Block.Y*t.grid.size.X + face.Block.X
		if face.Normal != Up || covered[column] {
			continue
		}
		covered[column] = true
		if seen[i] {
			continue
		}
		if surface := t.connectedFaces(i, seen); len(surface) > len(t.reachable) {
			t.reachable, t.start.Face = surface, face
		}
	}
	slices.Sort(t.reachable)
	t.centreStart()
}

// connectedFaces returns the surface that holds a face, and marks it as seen.
func (t *Terrain) connectedFaces(first int, seen []bool) []int32 {
	surface := []int32{int32(first)}
	seen[first] = true
	for next := 0; next < len(surface); next++ {
		face := t.faces[surface[next]]
		for heading := range Dirs {
			if heading.Axis() == face.Normal.Axis() {
				continue
			}
			if i := t.Index(t.Crawl(Pose{face, heading}).Face); !seen[i] {
				seen[i] = true
				surface = append(surface, int32(i))
			}
		}
	}
	return surface
}

// centreStart moves the start to the most central open face of its height, and
// points it along the longest level run.
func (t *Terrain) centreStart() {
	for _, i := range t.reachable {
		face := t.faces[i]
		if face.Normal == Up && face.Block.Z == t.start.Block.Z &&
			t.offCentre(face.Block) < t.offCentre(t.start.Block) && t.seesSky(face.Block) {
			t.start.Face = face
		}
	}
	for heading := range Up {
		if pose := (Pose{t.start.Face, heading}); t.flatMovesAhead(pose) > t.flatMovesAhead(t.start) {
			t.start = pose
		}
	}
}

func (t *Terrain) offCentre(block Vec) int {
	offset := block.Scale(2).Add(Vec{1, 1, 1}).Sub(t.grid.size)
	return offset.Dot(offset)
}

func (t *Terrain) seesSky(block Vec) bool {
	for block.Z++; block.Z < t.grid.size.Z; block.Z++ {
		if t.Solid(block) {
			return false
		}
	}
	return true
}

func (t *Terrain) flatMovesAhead(pose Pose) int {
	moves := 0
	for pose = t.Crawl(pose); pose.Normal == Up; pose = t.Crawl(pose) {
		moves++
	}
	return moves
}
