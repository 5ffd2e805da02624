package games

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestCleanName(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ada  ":                      "Ada",
		"two\nlines\tand\x00 more":     "twolinesand more",
		"**not bold** %s":              "**not bold** %s",
		"Зоя 李 👩‍🚀":                    "Зоя 李 👩‍🚀",
		"\u202eturned":                 "turned",
		"broken\xff":                   "broken\uFFFD",
		strings.Repeat("é", 30):        strings.Repeat("é", 24),
		strings.Repeat("a", 23) + " b": strings.Repeat("a", 23),

		"\u200b": "",
		" \u200d\u3164\ufe0f\u2800 \u2060\u00ad\U000e0041": "",
		"\ufeffA\u200bda \u200d":                           "Ada",
		"می\u200cنا ❤\ufe0f":                               "می\u200cنا ❤\ufe0f",
		strings.Repeat("a", 23) + "🇸🇪🇳🇴":                   strings.Repeat("a", 23) + "🇸🇪",
		strings.Repeat("e\u0308", 30):                      strings.Repeat("e\u0308", 24),
		strings.Repeat("👩\u200d🚀", 24):                     strings.Repeat("👩\u200d🚀", 18),
		"Ada" + strings.Repeat("\u0308", 60_000):           "Ad",
	} {
		if got := CleanName(typed); got != want {
			t.Errorf("CleanName(%q) = %q, want %q", typed, got, want)
		}
	}
}

// A host and each of its guests clean a name again, and must agree.
func TestACleanNameStaysAsItIs(t *testing.T) {
	awkward := rapid.RuneFrom([]rune("a \u00a0\u0308\u200b\u200c\u200d\ufe0f\u3164\u1160\u1112\u0600🇸🇪👩"))
	rapid.Check(t, func(t *rapid.T) {
		name := CleanName(rapid.StringOfN(awkward, 0, 120, -1).Draw(t, "typed"))
		if again := CleanName(name); again != name || len(name) > maxNameBytes {
			t.Errorf("%+q, of %d bytes, becomes %+q", name, len(name), again)
		}
	})
}

// Every released replay depends on this sequence.
func TestDiceAreFrozen(t *testing.T) {
	dice := Seed(7).Dice()
	got := []int{dice.Below(1000), dice.Below(1000), dice.Below(7), dice.Between(10, 20)}
	if want := []int{178, 666, 2, 13}; !slices.Equal(got, want) {
		t.Errorf("seed 7 rolls %#v, want %v", got, want)
	}
}

func TestDiceReachBothEndsOfARange(t *testing.T) {
	dice, seen := Seed(1).Dice(), map[int]bool{}
	for range 200 {
		seen[dice.Between(1, 5)] = true
	}
	if len(seen) != 5 || !seen[1] || !seen[5] {
		t.Errorf("Between(1, 5) rolled %v", seen)
	}
}
