package gamepad_test

import (
	"strings"
	"testing"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/input/gamepad/gamepadtest"
)

// teacher holds an unmapped joystick during its lesson.
type teacher struct {
	rig
	*gamepadtest.Inputs
	lesson *gamepad.Lesson
}

func newTeacher(t *testing.T) *teacher {
	r := newRig(t)
	tr := &teacher{rig: r, Inputs: r.PlugUnmapped(3, "Acme, Inc.\nPad ")}
	r.expect()
	tr.begin()
	return tr
}

func (tr *teacher) begin() { tr.lesson = tr.pads.Teach(tr.pads.Joysticks()[0]) }

func (tr *teacher) skipTo(b gamepad.Button) {
	for tr.lesson.Asking() != b {
		tr.lesson.Skip()
	}
}

// tap moves an input through some values and back, with a poll after each.
func tap[T any](tr *teacher, input *T, values ...T) {
	for _, value := range append(values, *input) {
		*input = value
		tr.lesson.Poll()
	}
}

func (tr *teacher) expectFields(want string) {
	tr.t.Helper()
	if got, _, _ := strings.Cut(tr.lesson.Line(), "platform:"); got != gamepadtest.GUID(3)+",Acme Inc. Pad,"+want {
		tr.t.Errorf("learnt %q, want %q", got, want)
	}
}

func TestAWholeLessonMakesAGamepadThatIsRemembered(t *testing.T) {
	t.Setenv("SDL_GAMECONTROLLERCONFIG", "")
	tr := newTeacher(t)
	for _, side := range []uint8{1, 4, 8, 2} {
		tap(tr, &tr.Hats[0], side)
	}
	for i := range 8 {
		tap(tr, &tr.Buttons[i], true)
	}
	tap(tr, &tr.Axes[4], -0.5, 0, 1, 0)
	tap(tr, &tr.Axes[5], 1)
	tap(tr, &tr.Axes[1], 1)
	tap(tr, &tr.Axes[0], 1)
	tap(tr, &tr.Buttons[8], true)
	tap(tr, &tr.Axes[3], -1)
	tap(tr, &tr.Axes[2], 1)
	tr.lesson.Skip()
	tr.expectFields("a:b0,b:b1,x:b2,y:b3,leftshoulder:b6,rightshoulder:b7,lefttrigger:a4,righttrigger:a5,back:b5,start:b4," +
		"leftstick:b8,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,lefty:a1,leftx:a0,righty:a3~,rightx:a2,")
	if done, total := tr.lesson.Progress(); done != total || tr.lesson.Asking() != gamepad.None {
		t.Errorf("after %d of %d it asks for %v", done, total, tr.lesson.Asking())
	}

	dir := t.TempDir()
	must(t, gamepad.SaveMapping(dir, tr.lesson.Line()))
	mappings, problems := gamepad.ReadMappings(dir)
	if problems != nil {
		t.Fatal(problems)
	}
	tr.pads.AddMappings(mappings)
	tr.Set(3, gamepad.Start, true)
	tr.expect(press(0, gamepad.Start))
}

func TestAUsedInputADiagonalAndANudgeAreNoAnswers(t *testing.T) {
	tr := newTeacher(t)
	tap(tr, &tr.Axes[1], -1)
	tap(tr, &tr.Axes[1], -1)
	tap(tr, &tr.Hats[0], 6)
	tap(tr, &tr.Axes[0], 0.6)
	tap(tr, &tr.Axes[1], 1)
	tap(tr, &tr.Buttons[0], true)
	tap(tr, &tr.Buttons[0], true)
	tap(tr, &tr.Axes[0], 1)
	tr.expectFields("dpup:-a1,dpdown:+a1,dpleft:b0,dpright:+a0,")
}

func TestAStickIsOnlyAFreeAxisThatRestsInTheMiddle(t *testing.T) {
	tr := newTeacher(t)
	tap(tr, &tr.Axes[0], -1)
	tr.skipTo(gamepad.StickDown)
	tap(tr, &tr.Buttons[0], true)
	tap(tr, &tr.Axes[4], 1)
	tap(tr, &tr.Axes[0], 1)
	tap(tr, &tr.Axes[1], 1)
	tap(tr, &tr.Axes[1], -1) // springing back
	tr.expectFields("dpup:-a0,lefty:a1,")
}

func TestATriggerThatIsAlsoAButtonAnswersOnce(t *testing.T) {
	tr := newTeacher(t)
	tr.skipTo(gamepad.LeftTrigger)
	for range 2 {
		tr.Buttons[6] = true
		tap(tr, &tr.Axes[4], -0.9, 1)
		tr.Buttons[6] = false
		tr.lesson.Poll()
	}
	tr.expectFields("lefttrigger:b6,")
}

func TestTriggersThatShareAnAxisOrRunBackwards(t *testing.T) {
	tr := newTeacher(t)
	tr.skipTo(gamepad.LeftTrigger)
	tap(tr, &tr.Axes[2], 1)
	tap(tr, &tr.Axes[2], -1)
	tr.expectFields("lefttrigger:+a2,righttrigger:-a2,")

	tr.Axes[5] = 1
	tr.begin()
	tr.skipTo(gamepad.LeftTrigger)
	tap(tr, &tr.Axes[5], -1)
	tr.expectFields("lefttrigger:a5~,")
}

func TestWhatIsDownAtTheStartCountsOnlyWhenPressedAgain(t *testing.T) {
	tr := newTeacher(t)
	tr.Buttons[0], tr.Buttons[11] = true, true
	tr.begin()
	tr.lesson.Poll()
	tr.Buttons[0] = false
	if tr.lesson.Poll() {
		t.Error("letting go was an answer")
	}
	tap(tr, &tr.Buttons[0], true)
	tr.expectFields("dpup:b0,")
}

func TestUnpluggingEndsTheLesson(t *testing.T) {
	tr := newTeacher(t)
	tr.Unplug(3)
	if l := tr.lesson; !l.Poll() || !l.Unplugged() || l.Asking() != gamepad.None || l.Line() != "" {
		t.Errorf("it asks for %v, and has learnt %q", l.Asking(), l.Line())
	}
}
