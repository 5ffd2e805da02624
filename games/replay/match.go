package replay

import (
	"encoding/json"
	"fmt"

	"gridcade/games"
	"gridcade/internal/jsonobject"
	"gridcade/internal/phrase"
)

// The number of seats that a match can have.
const (
	MinSeats = 2
	MaxSeats = 4
)

// Seat is one player of a match.
type Seat struct {
	Name string `json:"name"`
	// Bot is empty for a person. It is only ever shown: a replay runs no bot.
	Bot     BotKind         `json:"bot,omitempty"`
	Options json.RawMessage `json:"options,omitempty"`
}

// BotKind says what kind of bot has a seat, such as "hard".
type BotKind string

// IsMatch reports whether the recording is of a match, and not of a solo game.
func (f File) IsMatch() bool { return f.Format == MatchFormat }

func (f File) encodeMatch() ([]byte, error) {
	inputs := make([]seatedInput, len(f.Inputs))
	for i, input := range f.Inputs {
		inputs[i] = seatedInput(input)
	}
	data, err := json.Marshal(struct {
		File
		Inputs []seatedInput `json:"inputs"`
	}{f, inputs})
	return append(data, '\n'), err
}

type matchFields struct {
	header
	Seats  []Seat        `json:"seats"`
	Inputs []seatedInput `json:"inputs"`
}

func decodeMatch(data []byte) (File, error) {
	fields, err := jsonobject.Read(data, matchFields{}, jsonobject.Field)
	if err != nil {
		return File{}, err
	}
	file := File{Format: MatchFormat, Seats: fields.Seats, Inputs: make([]Input, len(fields.Inputs))}
	file.Ignored = jsonobject.Unknown[matchFields](data)
	for i := range file.Seats {
		seat := &file.Seats[i]
		seat.Name, seat.Bot = games.CleanName(seat.Name), BotKind(games.CleanName(string(seat.Bot)))
	}
	for i, input := range fields.Inputs {
		file.Inputs[i] = Input(input)
	}
	if err := file.CheckSeats(); err != nil {
		return File{}, err
	}
	return fields.complete(file)
}

// CheckSeats says what is wrong with a match's seats, or with an input's seat.
func (f File) CheckSeats() error {
	if len(f.Seats) < MinSeats || len(f.Seats) > MaxSeats {
		return phrase.Errorf("a match has %d to %d seats, not %d", MinSeats, MaxSeats, len(f.Seats))
	}
	for i, input := range f.Inputs {
		if input.Seat < 0 || input.Seat >= len(f.Seats) {
			return phrase.Errorf("input %d is for seat %d, but the seats are 0 to %d", i+1, input.Seat, len(f.Seats)-1)
		}
	}
	return nil
}

// seatedInput is an Input as a match writes it: [tick, seat, "action"].
type seatedInput Input

func (in seatedInput) MarshalJSON() ([]byte, error) {
	action, err := json.Marshal(in.Action)
	return fmt.Appendf(nil, "[%d,%d,%s]", in.Tick, in.Seat, action), err
}

func (in *seatedInput) UnmarshalJSON(data []byte) error {
	var parts []json.RawMessage
	if json.Unmarshal(data, &parts) != nil || len(parts) != 3 || string(parts[0]) == "null" || string(parts[1]) == "null" ||
		json.Unmarshal(parts[0], &in.Tick) != nil || json.Unmarshal(parts[1], &in.Seat) != nil || json.Unmarshal(parts[2], &in.Action) != nil {
		return phrase.Errorf(`an input is not [tick, seat, "action"] with whole numbers`)
	}
	return nil
}
