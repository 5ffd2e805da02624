package chars

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

const (
	wales    = "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F"
	scotland = "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"
)

func TestTextIsCutBetweenWholeCharacters(t *testing.T) {
	for _, char := range []string{"a", "e\u0308", "🇸🇪", "👩\u200d🚀", "👍🏽", wales, "\u1112\u1161\u11ab"} {
		three := strings.Repeat(char, 3)
		if len(Split(three)) != 3 || First(three, 1) != char || First(three, 4) != three || WithoutLast(three) != char+char {
			t.Errorf("%+q is split into %+q", three, Split(three))
		}
	}
	if got := WithoutLast(""); got != "" {
		t.Errorf("nothing without its last character is %q", got)
	}
}

func TestSame(t *testing.T) {
	players := [][]string{
		{"Zoë", "Zoe\u0308", "ZOË", "Zo\u200bë", "Zoe\u200d\u0308", "\ufeffzoë \u2060", "Ｚｏë"},
		{"Zoe"},
		{"Straße", "STRASSE"},
		{"Ann Lee", "Ann\u00a0Lee", "Ann \u200b Lee"},
		{"AnnLee"},
		{"❤", "❤\ufe0f"},
		{wales},
		{scotland},
		{"", "\u200b", "\u3164"},
	}
	for i, spellings := range players {
		for j, others := range players {
			for _, name := range spellings {
				if got := Same(name, others[0]); got != (i == j) {
					t.Errorf("Same(%+q, %+q) = %v", name, others[0], got)
				}
			}
		}
	}
}

func TestLeftToRight(t *testing.T) {
	for line, want := range map[string][]string{
		"Zoë 2 (away)":        {"Zoë 2 (away)"},
		"דוד כהן 2":           {"", "2", " ", "כהן", " ", "דוד"},
		"12 דוד":              {"", "דוד", " ", "12"},
		"דוד כ…":              {"", "…", "כ", " ", "דוד"},
		"דוד (2)":             {"", "(", "2", ")", " ", "דוד"},
		"דוד 2 wins":          {"", "2", " ", "דוד", " wins"},
		"Ran into علي 2.5 ok": {"", "Ran into ", "2.5", " ", "علي", " ok"},
		"דוד robbed שרה 3":    {"", "דוד", " robbed ", "3", " ", "שרה"},
	} {
		if got := LeftToRight(line); got != strings.Join(want, leftToRight) {
			t.Errorf("%q is drawn as %q, want %q", line, strings.Split(got, leftToRight), want)
		}
	}
}

func TestAnIsolatedNameIsOrderedAsItIsAlone(t *testing.T) {
	seen := func(line string) string { return strings.ReplaceAll(LeftToRight(line), leftToRight, "") }
	for _, name := range []string{"דוד כהן 2", "12 דוד", "דוד!", "علي (2)", "Zoë 2"} {
		for _, around := range [][2]string{{"", " · 30 Dec 2026"}, {"3 · ", " · 00:03"}, {"Ran into ", "."}} {
			if got, want := seen(around[0]+Isolated(name)+around[1]), around[0]+seen(name)+around[1]; got != want {
				t.Errorf("got %+q, want %+q", got, want)
			}
		}
	}
}

func TestLeftToRightLosesNothing(t *testing.T) {
	mixed := rapid.RuneFrom([]rune("aZ דוعل12٣.,-%…!\t\n\u0308\u05b8\u200d\u202e\u2067\u2069🇸🇪"))
	sorted := func(text string) []rune { return slices.Sorted(slices.Values([]rune(text))) }
	rapid.Check(t, func(t *rapid.T) {
		line := rapid.StringOf(mixed).Draw(t, "line")
		if got := strings.ReplaceAll(LeftToRight(line), leftToRight, ""); !slices.Equal(sorted(got), sorted(line)) {
			t.Errorf("%+q is drawn as %+q", line, got)
		}
	})
}
