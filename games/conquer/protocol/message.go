// Package protocol reads and writes the lines that a Deny and Conquer server
// and its clients exchange. docs/protocol.md describes them.
package protocol

import (
	"time"

	"gridcade/games/conquer"
)

const (
	// DefaultPort is the TCP port that a host tries first.
	DefaultPort = 65432
	// MaxLine is the most bytes that a message may have.
	MaxLine = 256
	// MaxRate is the most messages that a client may send in a second.
	MaxRate = 200
	// JoinTimeout is how long a new connection has to take a seat.
	JoinTimeout = 5 * time.Second
	// SilenceTimeout is how long a peer may say nothing before it has dropped.
	SilenceTimeout = 10 * time.Second
)

// Verb is the first word of a message.
type Verb string

// The verbs. Unknown stands for any other, which both sides ignore.
const (
	Unknown Verb = ""
	Join    Verb = "JOIN"
	Rejoin  Verb = "REJOIN"
	Hold    Verb = "HOLD"
	Release Verb = "RELEASE"
	Claim   Verb = "CLAIM"
	Pong    Verb = "PONG"
	Accept  Verb = "ACCEPT"
	Token   Verb = "TOKEN"
	Reject  Verb = "REJECT"
	Player  Verb = "PLAYER"
	Left    Verb = "LEFT"
	Count   Verb = "COUNT"
	Start   Verb = "START"
	Deny    Verb = "DENY"
	Win     Verb = "WIN"
	Lobby   Verb = "LOBBY"
	Ping    Verb = "PING"
	Bye     Verb = "BYE"
)

// The reasons that a REJECT gives.
const (
	ReasonSession = "sid"
	ReasonToken   = "token"
	ReasonStarted = "started"
	ReasonFull    = "full"
)

// Message is one line. Its verb's entry in a Grammar says which fields count.
type Message struct {
	Verb   Verb
	Box    conquer.Box
	Player conquer.Player
	Word   string // a session ID, a token or a reason
	Name   string

	Size, Target int
	Seconds      int // until the start, or left in the game
}

// Grammar lists the verbs that one side sends, each with its fields in order.
type Grammar map[Verb][]field

// FromClient is what a client sends.
var FromClient = Grammar{
	Join:    {wordField, nameField},
	Rejoin:  {wordField},
	Hold:    {rowField, colField},
	Release: {rowField, colField},
	Claim:   {rowField, colField},
	Pong:    {},
}

// FromServer is what a server sends.
var FromServer = Grammar{
	Accept:  {playerField},
	Token:   {wordField},
	Reject:  {wordField},
	Player:  {playerField, nameField},
	Left:    {playerField},
	Count:   {secondsField},
	Start:   {sizeField, targetField, secondsField},
	Hold:    {rowField, colField, playerField},
	Claim:   {rowField, colField, playerField},
	Release: {rowField, colField},
	Deny:    {rowField, colField},
	Win:     {winnerField},
	Lobby:   {},
	Ping:    {},
	Bye:     {},
}
