package gamepad

import "math"

// A stick's distance from the centre, where 1 is the rim. Each pair of
// thresholds has a gap, so that a trembling thumb does not press twice.
const (
	stickPress   = 0.5
	stickRelease = 0.35
	tiltDeadZone = 0.25
)

// A held direction lasts until the stick is 55° away from it, which is 10°
// past the diagonal. This is the tangent of that angle.
const stickTurn = 1.43

// A trigger runs from -1 at rest to 1. Both thresholds are above 0, which is
// what a trigger reads when the pad has none.
const (
	triggerPress   = 0.25
	triggerRelease = 0.05
)

// driverButtons is the order of Driver.Gamepad. The guide button belongs to the system.
var driverButtons = [15]Button{
	South, East, West, North, LeftShoulder, RightShoulder, Select, Start, None,
	LeftThumb, RightThumb, Up, Right, Down, Left,
}

// buttonSet has a bit for each Button.
type buttonSet uint32

func (s buttonSet) has(b Button) bool { return s&(1<<b) != 0 }

func (s *buttonSet) put(b Button, down bool) {
	if down && b != None {
		*s |= 1 << b
	} else {
		*s &^= 1 << b
	}
}

// next gives the buttons that are down in a reading, when s were down before it.
func (s buttonSet) next(buttons [15]bool, axes [6]float32) buttonSet {
	var down buttonSet
	for i, button := range driverButtons {
		down.put(button, buttons[i])
	}
	down.put(s.direction(stick{axes[0], axes[1]}, StickUp), true)
	down.put(s.direction(stick{axes[2], axes[3]}, LookUp), true)
	down.put(LeftTrigger, s.pulled(LeftTrigger, axes[4]))
	down.put(RightTrigger, s.pulled(RightTrigger, axes[5]))
	return down
}

func (s buttonSet) pulled(trigger Button, value float32) bool {
	return value > triggerPress || s.has(trigger) && value > triggerRelease
}

// direction gives the one way that a stick points, or None. The stick's four
// buttons start at up.
func (s buttonSet) direction(at stick, up Button) Button {
	// How far the stick has gone up, down, left and right.
	along := [4]float32{-at.y, at.y, -at.x, at.x}
	threshold, furthest := float32(stickPress), 0
	for i := range along {
		if along[i] >= along[furthest] {
			furthest = i
		}
		if way := up + Button(i); s.has(way) {
			threshold = stickRelease
			across := max(along[(i+2)%4], -along[(i+2)%4])
			if at.length() > stickRelease && across < along[i]*stickTurn {
				return way
			}
		}
	}
	if at.length() > threshold {
		return up + Button(furthest)
	}
	return None
}

// stick is where a stick stands, with y down.
type stick struct{ x, y float32 }

func (s stick) length() float32 {
	return float32(math.Hypot(float64(s.x), float64(s.y)))
}

// tilt grows smoothly from nothing at the edge of the dead zone to 1 at the rim.
func (s stick) tilt() (x, y float32) {
	length := s.length()
	if length <= tiltDeadZone {
		return 0, 0
	}
	scale := (min(length, 1) - tiltDeadZone) / (1 - tiltDeadZone) / length
	return s.x * scale, s.y * scale
}
