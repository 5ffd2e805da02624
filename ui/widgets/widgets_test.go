package widgets

import (
	"image"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"

	"gridcade/ui/look"
)

func TestFormats(t *testing.T) {
	for _, c := range [][2]string{
		{Thousands(999), "999"},
		{Thousands(1234567), "1,234,567"},
		{Thousands(-123456), "-123,456"},
		{Points(999.5), "1,000"},
		{Clock(59*time.Second + 999*time.Millisecond), "00:59"},
		{Clock(100 * time.Minute), "100:00"},
		{RaceTime(61*time.Second + 50*time.Millisecond), "01:01.05"},
		{Initials(" a é\nzq"), "AÉZ"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestDigitsHaveOneWidth(t *testing.T) {
	want := fyne.MeasureText("0", look.Heading, bold).Width
	for _, digit := range "123456789" {
		if got := fyne.MeasureText(string(digit), look.Heading, bold).Width; got != want {
			t.Errorf("%c is %v wide, 0 is %v", digit, got, want)
		}
	}
}

func TestABoardIsPaintedInWholeSquareCells(t *testing.T) {
	for scale, want := range map[float32]image.Point{1: {330, 594}, 1.5: {500, 900}, 2: {660, 1188}} {
		var painted image.Point
		board := NewBoard(10, 18, func(frame *image.RGBA) { painted = frame.Rect.Size() })
		window := show(t, NewStage(nil, board, nil))
		window.Canvas().(software.WindowlessCanvas).SetScale(scale)
		window.Resize(fyne.NewSize(800, 600))
		if window.Canvas().Capture(); painted != want {
			t.Errorf("at scale %v it is %v pixels, want %v", scale, painted, want)
		}
	}
}

func TestANameFieldStopsAt24Characters(t *testing.T) {
	field := NewNameEntry("")
	show(t, field)
	if test.Type(field, strings.Repeat("я", 24)+"no"); field.Text != strings.Repeat("я", 24) {
		t.Errorf("it holds %q", field.Text)
	}
}

func TestAKeyHeldFromBeforeDoesNotType(t *testing.T) {
	field := NewNameEntry("")
	show(t, field)
	field.IgnoreRepeats()
	field.TypedRune('s')
	field.KeyDown(&fyne.KeyEvent{Name: fyne.KeyA})
	if field.TypedRune('a'); field.Text != "a" {
		t.Errorf("it holds %q", field.Text)
	}
}
