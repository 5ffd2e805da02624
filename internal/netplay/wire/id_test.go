package wire

import (
	"strings"
	"testing"
)

func TestParseSessionID(t *testing.T) {
	for typed, want := range map[string]SessionID{
		"7KQ2MX":          "7KQ2MX",
		" 7kq-2mx\n":      "7KQ2MX",
		"7 k\u00a0q–2 mx": "7KQ2MX",
		"oOiIlL":          "001111",
		"":                "",
		"7KQ2M":           "",
		"7KQ2MXX":         "",
		"7KU2MX":          "",
		"7Ké2M":           "",
	} {
		if got, err := ParseSessionID(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q reads as %q, %v", typed, got, err)
		}
	}
}

func TestNewSessionIDsUseTheWholeAlphabet(t *testing.T) {
	seen := map[rune]bool{}
	for range 1000 {
		id := NewSessionID()
		if again, err := ParseSessionID(string(id)); again != id || err != nil || id.Hint() != string(id[:2]) {
			t.Fatalf("%q reads as %q, %v, with the hint %q", id, again, err, id.Hint())
		}
		for _, r := range id {
			seen[r] = true
		}
	}
	if len(seen) != 32 {
		t.Errorf("%d characters in use", len(seen))
	}
}

func TestATokenTellsItsRound(t *testing.T) {
	round := FirstRound().Next()
	if got, ok := RoundOf(round.NewToken()); got != round || !ok {
		t.Errorf("got %v, %v, want %v", got, ok, round)
	}
	for _, foreign := range []string{"", "abc", "a-b-1"} {
		if got, ok := RoundOf(foreign); ok {
			t.Errorf("%q tells %v", foreign, got)
		}
	}
}

func FuzzParseSessionID(f *testing.F) {
	f.Add("7kq-2mo")
	f.Fuzz(func(t *testing.T, typed string) {
		id, err := ParseSessionID(typed)
		foreign := strings.ContainsFunc(string(id), func(r rune) bool { return !strings.ContainsRune(crockford, r) })
		if err == nil && (len(id) != 6 || foreign) {
			t.Errorf("%q reads as %q", typed, id)
		}
	})
}
