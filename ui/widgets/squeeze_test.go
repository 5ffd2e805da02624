package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func squeeze(object fyne.CanvasObject) {
	object.Resize(object.MinSize().SubtractWidthHeight(Slack(object), 0))
}

func TestASqueezedChoiceIsTappedWhereItsLabelsAre(t *testing.T) {
	choice := NewChoice([]Option[int]{{"A", 0}, {"A very much longer label", 1}, {"B", 2}}, 0, func(int) {})
	squeeze(choice)
	if width := choice.Size().Width; width > choice.MinSize().Width/2 {
		t.Fatalf("it still takes %v of %v", width, choice.MinSize().Width)
	}
	for share, want := range map[float32]int{0.02: 0, 0.25: 1, 0.75: 1, 0.98: 2} {
		if test.TapAt(choice, fyne.NewPos(share*choice.Size().Width, 1)); choice.Value() != want {
			t.Errorf("a tap at %v chose %d, want %d", share, choice.Value(), want)
		}
	}
}

func TestASqueezedFormStaysLinedUp(t *testing.T) {
	narrow, wide := NewSwitch(false, nil), NewButton("A button with many words", nil, nil)
	form := NewForm(Field{"A label with many words", narrow}, Field{"Short", wide})
	form.Resize(form.MinSize())
	before := wide.Position().X
	squeeze(form)
	if x := wide.Position().X; x != narrow.Position().X || x >= before {
		t.Errorf("the controls went from %v to %v and %v", before, x, narrow.Position().X)
	}
}
