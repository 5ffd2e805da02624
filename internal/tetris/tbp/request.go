package tbp

import (
	"gridcade/games/tetris"
	"gridcade/internal/tetris/bot"
)

type messageType string

const (
	sevenBag  = "seven_bag"
	boardRows = 40
)

// request is a message to the program.
type request struct {
	Type messageType `json:"type"`
	// Randomizer is for "rules". In a "start" the member of that name is an object.
	Randomizer string      `json:"randomizer,omitempty"`
	Move       *spelling   `json:"move,omitempty"`
	Piece      tetris.Kind `json:"piece,omitempty"`
}

type start struct {
	Type       messageType                       `json:"type"`
	Hold       letter                            `json:"hold"`
	Queue      []letter                          `json:"queue"`
	Combo      int                               `json:"combo"`
	BackToBack bool                              `json:"back_to_back"`
	Board      [boardRows][tetris.Columns]letter `json:"board"`
	Randomizer struct {
		Type     string   `json:"type"`
		BagState []letter `json:"bag_state"`
	} `json:"randomizer"`
}

// message is a request or a start.
type message interface{ isMessage() }

func (request) isMessage() {}
func (start) isMessage()   {}

// letter is a kind that is written as null if it is None.
type letter tetris.Kind

func (l letter) MarshalJSON() ([]byte, error) {
	if tetris.Kind(l) == tetris.None {
		return []byte("null"), nil
	}
	return []byte(`"` + tetris.Kind(l).String() + `"`), nil
}

func startRequest(p *bot.Position) start {
	s := start{Type: "start", Hold: letter(p.Held), Combo: p.Streak.Clears, BackToBack: p.Streak.Difficult}
	for _, kind := range p.Queue {
		s.Queue = append(s.Queue, letter(kind))
	}
	for y, row := range p.Cells {
		for x, kind := range row {
			s.Board[y][x] = letter(kind)
		}
	}
	s.Randomizer.Type = sevenBag
	for kind, inBag := range p.InBag {
		if inBag {
			s.Randomizer.BagState = append(s.Randomizer.BagState, letter(kind))
		}
	}
	return s
}
