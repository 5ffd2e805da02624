package terrain

// Pose is a place on the surface and a heading along it.
type Pose struct {
	Face
	Heading Dir
}

// Left returns the pose turned to its own left.
func (p Pose) Left() Pose { return Pose{p.Face, p.Normal.Cross(p.Heading)} }

// Right returns the pose turned to its own right.
func (p Pose) Right() Pose { return Pose{p.Face, p.Heading.Cross(p.Normal)} }

// Reversed returns the pose turned to face the way it came.
func (p Pose) Reversed() Pose { return Pose{p.Face, p.Heading.Opposite()} }

// Crawl makes one move: up a wall if there is one, else straight on, else
// round the edge.
func (t *Terrain) Crawl(p Pose) Pose {
	ahead := p.Block.Step(p.Heading)
	switch wall := ahead.Step(p.Normal); {
	case t.Solid(wall):
		return Pose{Face{wall, p.Heading.Opposite()}, p.Normal}
	case t.Solid(ahead):
		return Pose{Face{ahead, p.Normal}, p.Heading}
	default:
		return Pose{Face{p.Block, p.Heading}, p.Normal.Opposite()}
	}
}
