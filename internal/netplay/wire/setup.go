package wire

import (
	"encoding/json"
	"fmt"

	"gridcade/games/replay"
)

// LobbySetup is what a SETUP says.
type LobbySetup struct {
	Options json.RawMessage `json:"options"`
	Places  int             `json:"places"`
	Seats   []SeatSetup     `json:"seats"`
	// Automatic says that a round starts by itself once every place is taken.
	Automatic bool   `json:"auto,omitempty"`
	Round     string `json:"round"`
}

// SeatSetup describes a seat that is taken.
type SeatSetup struct {
	Seat    int             `json:"seat"`
	Name    string          `json:"name"`
	Bot     replay.BotKind  `json:"bot"`
	Options json.RawMessage `json:"options"`
	Wins    int             `json:"wins"`
}

// Message returns the SETUP.
func (s LobbySetup) Message() Message {
	data, _ := json.Marshal(s) // its options have all been through json.Marshal before
	return Message{Setup, string(data)}
}

// ReadSetup reads and checks a SETUP.
func ReadSetup(m Message) (LobbySetup, error) {
	var s LobbySetup
	good := json.Unmarshal([]byte(m.Rest), &s) == nil && s.Places >= replay.MinSeats && s.Places <= replay.MaxSeats
	for _, seat := range s.Seats {
		good = good && seat.Seat >= 0 && seat.Seat < s.Places && seat.Wins >= 0
	}
	if !good {
		return LobbySetup{}, fmt.Errorf("%w: %s %.80q", ErrMalformed, m.Verb, m.Rest)
	}
	return s, nil
}
