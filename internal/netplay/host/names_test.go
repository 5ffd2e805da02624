package host

import (
	"strings"
	"testing"

	"gridcade/games"
	"gridcade/internal/netplay/wire"
)

func TestAnEmptyOrRepeatedNameGetsItsSeatsNumber(t *testing.T) {
	const flag, pilot = "🇸🇪", "👩\u200d🚀"
	for _, c := range []struct{ first, second, want string }{
		{"Zoë", "Zoe", "Zoe"},
		{"Zoë", "\u200b", "Player 1"},
		{"Zoë", "zoe\u0308", "zoe\u0308 1"},
		{"Zoë", "Z\u200doë", "Z\u200doë 1"},
		{strings.Repeat(flag, 24), strings.Repeat(flag, 24), strings.Repeat(flag, 22) + " 1"},
		{strings.Repeat(pilot, 24) + "ab", strings.Repeat(pilot, 24), strings.Repeat(pilot, 18) + " 1"},
	} {
		s := session{seats: []*seat{{name: games.CleanName(c.first)}, nil}}
		got := s.uniqueName(games.CleanName(c.second), 1)
		if line := wire.Watch.With().And("ABC123").And(got).Append(nil); got != c.want || len(line) >= wire.MaxLine {
			t.Errorf("beside %+q, %+q is %+q in a line of %d bytes, want %+q", c.first, c.second, got, len(line), c.want)
		}
	}
}
