package games

import (
	"slices"
	"strings"
	"testing"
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
	} {
		if got := CleanName(typed); got != want {
			t.Errorf("CleanName(%q) = %q, want %q", typed, got, want)
		}
	}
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
