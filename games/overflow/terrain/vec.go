package terrain

// Vec is a block's place, or a count of blocks along each axis. The axes are
// right-handed with z up, and the block at v fills the cube from v to v+1.
type Vec struct{ X, Y, Z int }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns v times n.
func (v Vec) Scale(n int) Vec { return Vec{v.X * n, v.Y * n, v.Z * n} }

// Dot returns the dot product of v and w.
func (v Vec) Dot(w Vec) int { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Min returns the lesser of v and w on each axis.
func (v Vec) Min(w Vec) Vec { return Vec{min(v.X, w.X), min(v.Y, w.Y), min(v.Z, w.Z)} }

// Max returns the greater of v and w on each axis.
func (v Vec) Max(w Vec) Vec { return Vec{max(v.X, w.X), max(v.Y, w.Y), max(v.Z, w.Z)} }

// Step returns the neighbour of v in direction d.
func (v Vec) Step(d Dir) Vec { return v.Add(d.Vec()) }

// Array returns x, y and z, as JSON shows them.
func (v Vec) Array() [3]int { return [3]int{v.X, v.Y, v.Z} }

// Dir is one of the six directions along the axes.
type Dir uint8

// The directions, in opposite pairs: +x, -x, +y, -y, +z, -z.
const (
	East Dir = iota
	West
	North
	South
	Up
	Down
)

// Dirs is the number of directions: range over it to visit them all.
const Dirs Dir = 6

var units = [Dirs]Vec{East: {X: 1}, West: {X: -1}, North: {Y: 1}, South: {Y: -1}, Up: {Z: 1}, Down: {Z: -1}}

// Vec returns the unit vector that points in the direction.
func (d Dir) Vec() Vec { return units[d] }

// Axis returns 0, 1 or 2 for a direction along x, y or z.
func (d Dir) Axis() int { return int(d / 2) }

// Opposite returns -d.
func (d Dir) Opposite() Dir { return d ^ 1 }

// Cross returns d × e. The two must be at right angles.
func (d Dir) Cross(e Dir) Dir {
	product := Dir(2*(3-d.Axis()-e.Axis())) | (d^e)&1
	if e.Axis() != (d.Axis()+1)%3 {
		return product.Opposite()
	}
	return product
}
