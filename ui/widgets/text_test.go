package widgets

import (
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"gridcade/games"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
)

const flag = "🇸🇪"

func drawn(t *testing.T, text *Text, width float32) string {
	text.Resize(fyne.NewSize(width, 20))
	return test.TempWidgetRenderer(t, text).Objects()[0].(*canvas.Text).Text
}

func TestALabelIsShortenedBetweenWholeCharacters(t *testing.T) {
	test.NewTempApp(t)
	whole, text := regexp.MustCompile("^("+flag+")*…$"), NewCaption(strings.Repeat(flag, 20)).Shortened()
	for width := float32(1); width < 100; width += 3 {
		if got := drawn(t, text, width); !whole.MatchString(got) {
			t.Errorf("in a width of %v it is %+q", width, got)
		}
	}
}

func TestAHebrewNamesNumberIsDrawnOnItsLeft(t *testing.T) {
	test.NewTempApp(t)
	got := drawn(t, NewHeading("דוד כהן 2", look.Body), 200)
	if want := "2 כהן דוד"; strings.ReplaceAll(got, "\u200e", "") != want {
		t.Errorf("the pieces are %+q, want %+q", got, want)
	}
}

func TestAHebrewNameLeavesItsNeighboursAlone(t *testing.T) {
	test.NewTempApp(t)
	for line, want := range map[string]string{
		Details("דוד כהן 2", "30 Dec 2026"): "2 כהן דוד · 30 Dec 2026",
		say.Text("%s 3", "דוד כהן 2"):       "2 כהן דוד 3",
		say.Text("%.3q 3", "דוד כהן 2"):     `"דוד" 3`,
	} {
		if got := drawn(t, NewCaption(line), 400); strings.ReplaceAll(got, "\u200e", "") != want {
			t.Errorf("the pieces are %+q, want %+q", got, want)
		}
	}
}

func TestAFieldAtRestOrdersAHebrewName(t *testing.T) {
	field := NewNameEntry("דוד")
	c := show(t, field).Canvas()
	standIn := func() string {
		for _, part := range test.WidgetRenderer(field).Objects() {
			if text, ok := part.(*Text); ok {
				return text.Text
			}
		}
		return ""
	}
	c.Focus(field)
	if field.SetText("דוד כהן 2"); standIn() != "" {
		t.Error("the text that is being edited is covered")
	}
	if c.Unfocus(); standIn() != "דוד כהן 2" {
		t.Errorf("at rest it shows %q", standIn())
	}
}

func TestNameFieldsCountWholeCharacters(t *testing.T) {
	test.NewTempApp(t)
	full := strings.Repeat("e\u0308", games.MaxNameLength-1) + flag
	if got := NewNameEntry(full + "x").Text; got != full {
		t.Errorf("the field holds %+q", got)
	}
	if got, want := Initials("\u200be\u0308a"+flag+"z"), "E\u0308A"+flag; got != want {
		t.Errorf("the initials are %+q, want %+q", got, want)
	}
}
