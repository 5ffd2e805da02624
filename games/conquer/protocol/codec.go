package protocol

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"gridcade/games"
	"gridcade/games/conquer"
)

// ErrMalformed marks a line that is too long, or whose fields do not fit its verb.
var ErrMalformed = errors.New("malformed message")

// field is one kind of argument.
type field uint8

const (
	wordField field = iota
	nameField       // runs to the end of the line, and may be empty
	rowField
	colField
	playerField
	winnerField
	sizeField
	targetField
	secondsField
)

// number returns where a numeric field lives in the message, and its range.
func (m *Message) number(f field) (value *int, low, high int) {
	switch f {
	case rowField:
		return &m.Box.Row, math.MinInt32, math.MaxInt32
	case colField:
		return &m.Box.Col, math.MinInt32, math.MaxInt32
	case playerField:
		return (*int)(&m.Player), 0, conquer.MaxPlayers - 1
	case winnerField:
		return (*int)(&m.Player), int(conquer.Nobody), conquer.MaxPlayers - 1
	case sizeField:
		return &m.Size, conquer.MinSize, conquer.MaxSize
	case targetField:
		return &m.Target, 1, conquer.MaxSize * conquer.MaxSize
	default:
		return &m.Seconds, 0, math.MaxInt32
	}
}

// Append appends the message to a buffer, as one line with its end.
func (g Grammar) Append(line []byte, m Message) []byte {
	line = append(line, m.Verb...)
	for _, f := range g[m.Verb] {
		line = append(line, ' ')
		switch f {
		case wordField:
			line = append(line, m.Word...)
		case nameField:
			line = append(line, games.CleanName(m.Name)...)
		default:
			value, _, _ := m.number(f)
			line = strconv.AppendInt(line, int64(*value), 10)
		}
	}
	return append(line, '\n')
}

// Parse reads one line, given without its end. A blank line, or one with a
// verb that is not in the grammar, is a message with the verb Unknown.
func (g Grammar) Parse(line string) (Message, error) {
	verb, rest := cutWord(line)
	m := Message{Verb: Verb(strings.ToUpper(verb))}
	fields, known := g[m.Verb]
	if !known {
		return Message{}, nil
	}
	for _, f := range fields {
		if f == nameField {
			m.Name = games.CleanName(rest)
			return m, nil
		}
		var text string
		if text, rest = cutWord(rest); !m.set(f, text) {
			return Message{}, fmt.Errorf("%w: %q", ErrMalformed, line)
		}
	}
	if rest != "" {
		return Message{}, fmt.Errorf("%w: %q", ErrMalformed, line)
	}
	return m, nil
}

// set stores a field, and reports whether the text suits it.
func (m *Message) set(f field, text string) bool {
	if f == wordField {
		m.Word = text
		return text != ""
	}
	value, low, high := m.number(f)
	n, err := strconv.Atoi(text)
	*value = n
	return err == nil && n >= low && n <= high
}

func cutWord(text string) (first, rest string) {
	const blanks = " \t\r"
	text = strings.Trim(text, blanks)
	if end := strings.IndexAny(text, blanks); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}
