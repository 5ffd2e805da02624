package vox

import (
	"bytes"
	"math"
	"strconv"

	"gridcade/games/overflow/terrain"
	"gridcade/internal/phrase"
)

// transform turns or mirrors, then shifts.
type transform struct {
	x, y, z terrain.Vec // where the axes end up
	shift   terrain.Vec
}

var identity = transform{x: terrain.East.Vec(), y: terrain.North.Vec(), z: terrain.Up.Vec()}

func (t *transform) turn(v terrain.Vec) terrain.Vec {
	return t.x.Scale(v.X).Add(t.y.Scale(v.Y)).Add(t.z.Scale(v.Z))
}

func (t *transform) apply(v terrain.Vec) terrain.Vec { return t.turn(v).Add(t.shift) }

// after returns the transform that does inner, then t.
func (t *transform) after(inner *transform) transform {
	return transform{t.turn(inner.x), t.turn(inner.y), t.turn(inner.z), t.apply(inner.shift)}
}

// forCells returns the transform that turns whole cells about a pivot. A cell's place
// is its lowest corner. Reversing an axis makes that the highest, so 1 is taken off.
func (t *transform) forCells(pivot terrain.Vec) transform {
	reversed := t.x.Add(t.y).Add(t.z).Min(terrain.Vec{})
	return transform{t.x, t.y, t.z, t.apply(pivot.Scale(-1)).Add(reversed)}
}

func parseTransform(frame attributes) (transform, error) {
	t := identity
	if len(frame.rotation) > 0 && !t.setRotation(frame.rotation) {
		return t, phrase.Errorf("%.20q is not a rotation", frame.rotation)
	}
	if len(frame.translation) > 0 && !t.setShift(frame.translation) {
		return t, phrase.Errorf("%.40q is not a translation", frame.translation)
	}
	return t, nil
}

// setRotation unpacks a matrix with one entry in each row: two bits for the
// column in each of the first two rows, then a sign bit for each row.
func (t *transform) setRotation(text []byte) bool {
	packed, ok := wholeNumber(text)
	first, second := packed&3, packed>>2&3
	if !ok || packed < 0 || packed > math.MaxUint8 || first == second || max(first, second) > 2 {
		return false
	}
	axes := [3]*terrain.Vec{&t.x, &t.y, &t.z}
	for row, column := range [3]int{first, second, 3 - first - second} {
		*axes[column] = terrain.Dir(2*row + packed>>(4+row)&1).Vec()
	}
	return true
}

func (t *transform) setShift(text []byte) bool {
	missing := []*int{&t.shift.X, &t.shift.Y, &t.shift.Z}
	for field := range bytes.FieldsSeq(text) {
		number, ok := wholeNumber(field)
		if !ok || len(missing) == 0 {
			return false
		}
		*missing[0], missing = number, missing[1:]
	}
	return len(missing) == 0
}

// wholeNumber also takes "3.0" from a script, and the zero that ends a string in C.
func wholeNumber(text []byte) (int, bool) {
	number, err := strconv.ParseFloat(string(bytes.Trim(text, " \x00")), 64)
	whole := err == nil && number == math.Trunc(number) && number >= math.MinInt32 && number <= math.MaxInt32
	return int(number), whole
}
