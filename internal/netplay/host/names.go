package host

import (
	"cmp"
	"fmt"
	"strings"

	"gridcade/games"
)

const defaultName = "Player"

// uniqueName gives an empty or repeated name its seat's number.
func (s *session) uniqueName(name string, seat int) string {
	if name != "" && !s.nameInUse(name) {
		return name
	}
	number := fmt.Sprintf(" %d", seat)
	stem := fmt.Sprintf("%.*s", games.MaxNameLength-len(number), cmp.Or(name, defaultName))
	name = strings.TrimSpace(stem) + number
	// Someone may have typed that very name.
	for fallback := defaultName + number; s.nameInUse(name); fallback += number {
		name = fallback
	}
	return name
}

func (s *session) nameInUse(name string) bool {
	for _, seat := range s.takenSeats() {
		if strings.EqualFold(seat.name, name) {
			return true
		}
	}
	return false
}
