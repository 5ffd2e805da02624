// Package wire reads and writes the lines that a host and its clients exchange,
// whatever the game. docs/protocol.md describes them.
package wire

import (
	"strconv"
	"strings"
	"time"

	"gridcade/games"
)

const (
	// DefaultPort is the TCP port that a host tries first.
	DefaultPort = 65432
	// MaxLine is the most bytes in a client's message, or in one to a client that sent JOIN.
	MaxLine = 256
	// MaxHostLine is the most bytes in any other message.
	MaxHostLine = 4096
	// MaxRate is the most messages that a client may send in a second.
	MaxRate = 200
	// JoinTimeout is how long a new connection has to take a seat.
	JoinTimeout = 5 * time.Second
	// SilenceTimeout is how long a peer may say nothing before it has dropped.
	SilenceTimeout = 10 * time.Second
)

// FirstGame is the game that was on the network before the others. JOIN asks for
// it, and a host that does not say GAME runs it.
const FirstGame games.ID = "conquer"

// NoSeat is a watcher's seat, and the winner of a tie.
const NoSeat = -1

// Verb is the first word of a message. Both sides ignore one that they do not know.
type Verb string

// The verbs of a client.
const (
	Play    Verb = "PLAY"
	Watch   Verb = "WATCH"
	Join    Verb = "JOIN"
	Rejoin  Verb = "REJOIN"
	Options Verb = "OPTIONS"
	Name    Verb = "NAME"
	Do      Verb = "DO"
	Pong    Verb = "PONG"
)

// The verbs of a host.
const (
	Game   Verb = "GAME"
	Setup  Verb = "SETUP"
	Accept Verb = "ACCEPT"
	Token  Verb = "TOKEN"
	Reject Verb = "REJECT"
	Note   Verb = "NOTE"
	Player Verb = "PLAYER"
	Left   Verb = "LEFT"
	Count  Verb = "COUNT"
	Match  Verb = "MATCH"
	Did    Verb = "DID"
	Tick   Verb = "TICK"
	Win    Verb = "WIN"
	Lobby  Verb = "LOBBY"
	Ping   Verb = "PING"
	Bye    Verb = "BYE"
)

// The reasons that a REJECT gives.
const (
	ReasonSession = "sid"
	ReasonToken   = "token"
	ReasonStarted = "started"
	ReasonFull    = "full"
	ReasonRemoved = "removed"
)

// Message is one line. Whoever knows its verb reads the rest, with Fields.
type Message struct {
	Verb Verb
	Rest string
}

// Parse splits a line, given without its end.
func Parse(line string) Message {
	verb, rest := cutWord(line)
	return Message{Verb(strings.ToUpper(verb)), rest}
}

// With returns a message whose first fields are the numbers.
func (v Verb) With(numbers ...int) Message {
	m := Message{Verb: v}
	for _, number := range numbers {
		m = m.And(strconv.Itoa(number))
	}
	return m
}

// And adds a field. No text can end the line.
func (m Message) And(text string) Message {
	if m.Rest != "" {
		m.Rest += " "
	}
	m.Rest += strings.ReplaceAll(text, "\n", " ")
	return m
}

// Append appends the message to a buffer, as one line with its end.
func (m Message) Append(line []byte) []byte {
	line = append(line, m.Verb...)
	if m.Rest != "" {
		line = append(append(line, ' '), m.Rest...)
	}
	return append(line, '\n')
}

func cutWord(text string) (first, rest string) {
	const blanks = " \t\r"
	text = strings.Trim(text, blanks)
	if end := strings.IndexAny(text, blanks); end >= 0 {
		return text[:end], strings.TrimLeft(text[end:], blanks)
	}
	return text, ""
}
