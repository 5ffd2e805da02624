package host

import (
	"cmp"
	"fmt"
	"strings"

	"gridcade/games"
	"gridcade/internal/chars"
)

const defaultName = "Player"

// uniqueName gives an empty or repeated name its seat's number.
func (s *session) uniqueName(name string, seat int) string {
	if name != "" && !s.nameInUse(name) {
		return name
	}
	number := fmt.Sprintf(" %d", seat)
	stem := cmp.Or(name, defaultName)
	for stem != "" && games.CleanName(stem+number) != stem+number { // too long
		stem = strings.TrimSpace(chars.WithoutLast(stem))
	}
	name = cmp.Or(stem, defaultName) + number
	// Someone may have typed that very name.
	for fallback := defaultName + number; s.nameInUse(name); fallback += number {
		name = fallback
	}
	return name
}

func (s *session) nameInUse(name string) bool {
	for _, seat := range s.takenSeats() {
		if chars.Same(seat.name, name) {
			return true
		}
	}
	return false
}
