package session

import (
	"time"

	"gridcade/internal/netplay/presence"
	"gridcade/ui/sound"
)

var (
	arrivalSound   = sound.Arpeggio(sound.Note{Voice: sound.Pluck, Gain: 0.7}, 80*time.Millisecond, 67, 74)
	departureSound = sound.Arpeggio(sound.Note{Voice: sound.Pluck, Gain: 0.6}, 80*time.Millisecond, 69, 62)
)

// greet makes a sound if a person has come or gone.
func (s *Session) greet(before presence.State) {
	switch were, are := countPeople(before), countPeople(s.State); {
	case were == 0:
	case are > were:
		s.Speaker.Play(arrivalSound)
	case are < were:
		s.Speaker.Play(departureSound)
	}
}

func countPeople(state presence.State) (people int) {
	for _, seat := range state.Seats {
		if seat.Connected && seat.Bot == "" {
			people++
		}
	}
	return people
}
