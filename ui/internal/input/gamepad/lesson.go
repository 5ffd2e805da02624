package gamepad

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode"
)

// lessonOrder has the buttons that a mapping names, the most needed first. One
// direction of a stick's axis teaches the opposite one too.
var lessonOrder = []Button{
	Up, Down, Left, Right, South, East, West, North, Start, Select,
	LeftShoulder, RightShoulder, LeftTrigger, RightTrigger,
	StickDown, StickRight, LeftThumb, LookDown, LookRight, RightThumb,
}

// An axis counts as pushed when it is this far from where it rested, and as let
// go when it is this near again.
const (
	axisPushed = 0.7
	axisLetGo  = 0.4
)

// Lesson learns a joystick's mapping by asking for each button in turn.
type Lesson struct {
	driver   Driver
	joystick Joystick
	step     int
	learnt   mapping
	used     map[string]bool // the inputs that are taken, by movement.input
	rest     []float32       // where each axis lies when it is left alone
	stuck    []string        // buttons and hats that have been down since the start
	answer   string          // the input being pressed for this step
	gone     bool
}

// movement is a button, one side of a hat or one half of an axis that is not at rest.
type movement struct {
	input string  // as a mapping spells it: b0, h0.1, +a0 or -a0
	axis  bool    // whether the rest apply
	from  float32 // where the axis rests
	weak  bool    // not far enough, or not straight enough, to be an answer
}

// Teach starts a lesson. The joystick's sticks and triggers should be at rest.
func (p *Pads) Teach(joystick Joystick) *Lesson {
	l := &Lesson{
		driver:   p.driver,
		joystick: joystick,
		learnt:   mapping{joystick.guid, map[Button]string{}},
		used:     map[string]bool{},
	}
	l.settle()
	return l
}

// Asking gives the button to press, or None when the lesson is over.
func (l *Lesson) Asking() Button {
	if l.gone || l.step == len(lessonOrder) {
		return None
	}
	return lessonOrder[l.step]
}

// Progress counts the buttons that have been taught or skipped.
func (l *Lesson) Progress() (done, total int) { return l.step, len(lessonOrder) }

// Unplugged tells whether the lesson ended because the joystick went away.
func (l *Lesson) Unplugged() bool { return l.gone }

// Skip passes over a button that the joystick does not have.
func (l *Lesson) Skip() {
	if l.Asking() != None {
		l.step++
		l.settle()
	}
}

// Poll reads the joystick, and tells whether Asking has changed. An answer
// counts once everything is let go, because one press can move two inputs.
func (l *Lesson) Poll() bool {
	asked := l.Asking()
	if asked == None {
		return false
	}
	if _, guid := l.driver.Describe(l.joystick.slot); guid != l.joystick.guid {
		l.gone = true
		return true
	}
	moving := l.movements()
	l.stuck = slices.DeleteFunc(l.stuck, func(input string) bool {
		return !slices.ContainsFunc(moving, func(m movement) bool { return m.input == input })
	})
	moving = slices.DeleteFunc(moving, func(m movement) bool { return slices.Contains(l.stuck, m.input) })
	if len(moving) > 0 {
		l.hear(asked, moving)
		return false
	}
	if l.answer == "" {
		return false
	}
	l.learnt.inputs[asked], l.answer = l.answer, ""
	l.step++
	return true
}

// Line gives the mapping, for ParseMapping and SaveMapping. It is empty if no
// button was taught.
func (l *Lesson) Line() string {
	if len(l.learnt.inputs) == 0 {
		return ""
	}
	name := strings.Join(strings.FieldsFunc(l.joystick.Name, func(r rune) bool {
		return r == ',' || r == ' ' || !unicode.IsPrint(r)
	}), " ")
	return l.learnt.format(name) + "platform:" + platform + ","
}

// settle takes the joystick as it is now to be at rest.
func (l *Lesson) settle() {
	_, _, l.rest = l.driver.Raw(l.joystick.slot)
	l.answer, l.stuck = "", nil
	for _, m := range l.movements() {
		l.stuck = append(l.stuck, m.input)
	}
}

func (l *Lesson) movements() (moving []movement) {
	buttons, hats, axes := l.driver.Raw(l.joystick.slot)
	for i, down := range buttons {
		if down {
			moving = append(moving, movement{input: fmt.Sprintf("b%d", i)})
		}
	}
	for i, sides := range hats {
		if sides != 0 {
			moving = append(moving, movement{input: fmt.Sprintf("h%d.%d", i, sides), weak: bits.OnesCount8(sides) > 1})
		}
	}
	for i := range min(len(axes), len(l.rest)) {
		sign, distance := '+', axes[i]-l.rest[i]
		if distance < 0 {
			sign, distance = '-', -distance
		}
		if distance > axisLetGo {
			input := fmt.Sprintf("%ca%d", sign, i)
			moving = append(moving, movement{input: input, axis: true, from: l.rest[i], weak: distance < axisPushed})
		}
	}
	return moving
}

// hear takes the first movement that suits as the answer. All that moves with
// it is used up, such as the axis of a trigger that is also a button.
func (l *Lesson) hear(asked Button, moving []movement) {
	for _, m := range moving {
		if m.weak || l.used[m.input] {
			continue
		}
		if l.answer == "" {
			l.answer = l.spell(asked, m)
			l.used[m.input] = l.answer != ""
		} else if m.oneWay() || !m.axis && asked.isTrigger() {
			l.used[m.input] = true
		}
	}
}

// oneWay tells whether an axis rests at one end, as a trigger's does.
func (m movement) oneWay() bool { return max(m.from, -m.from) > axisPushed }

// spell writes a movement as the input for a button, or is empty if it cannot be that.
func (l *Lesson) spell(asked Button, m movement) string {
	whole, opposite := m.input[1:], "-"+m.input[1:]
	if m.input[0] == '-' {
		whole, opposite = whole+"~", "+"+whole
	}
	switch {
	case checkInput(fieldNames[asked], m.input) != nil:
		return ""
	case asked.isStick():
		if !m.axis || m.oneWay() || l.used[opposite] {
			return ""
		}
		l.used[opposite] = true
		return whole
	case asked.isTrigger() && m.oneWay():
		return whole
	}
	return m.input
}
