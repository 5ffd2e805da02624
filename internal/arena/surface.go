// Package arena is the rules of Snake Arena: two to four snakes on one surface.
// Package flat supplies Snake's board as that surface, and package voxel the worlds
// of Snake Overflow.
package arena

import (
	"encoding/json"

	"gridcade/games"
)

// Cell is a place on a surface. Cells count from 0.
type Cell int32

// Heading is one of the ways out of a cell. They count anticlockwise from 0.
type Heading int32

// Headings is how many ways lead out of a cell.
const Headings Heading = 4

// Turn is a change of heading, as the snake sees it.
type Turn int32

// The turns, in quarters anticlockwise.
const (
	Straight Turn = 0
	Left     Turn = 1
	Right    Turn = 3
)

// Pose is a cell and a heading in one number, which counts from 0.
type Pose int32

// Off is where a move over the edge of a surface leads.
const Off Pose = -1

// Facing returns the pose on c that has a heading.
func (c Cell) Facing(heading Heading) Pose { return Pose(c)<<2 | Pose(heading) }

// Cell returns where the pose is.
func (p Pose) Cell() Cell { return Cell(p >> 2) }

// Heading returns which way the pose faces.
func (p Pose) Heading() Heading { return Heading(p & 3) }

// Turned returns the pose after a turn on the spot.
func (p Pose) Turned(turn Turn) Pose { return p&^3 | (p+Pose(turn))&3 }

// Moves gives, for each pose, the pose that is one move ahead of it, or Off.
type Moves []Pose

// Cells returns how many cells the moves connect.
func (m Moves) Cells() int { return len(m) / int(Headings) }

// From returns where each heading leads from a cell.
func (m Moves) From(cell Cell) []Pose { return m[cell.Facing(0):][:Headings] }

// Surface is what the snakes crawl on. It never changes, so games and goroutines
// may share it.
type Surface interface {
	Moves() Moves
	// Starts returns a pose for each seat, no two on one cell.
	Starts(seats int) ([]Pose, error)
	// FoodQuota returns how much food there should be at the least.
	FoodQuota(seats int) int
	// Action returns the action that turns a snake with that heading Left or Right.
	Action(heading Heading, turn Turn) games.Action

	// CellJSON and HeadingJSON write their parts of a replay's summary.
	CellJSON(Cell) json.RawMessage
	HeadingJSON(Pose) json.RawMessage
}
