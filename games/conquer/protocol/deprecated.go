// Package protocol reads and writes the lines of Deny and Conquer.
//
// Deprecated: Use internal/netplay/wire, which serves every game. Everything here
// forwards to it.
package protocol

import (
	"io"
	"math"
	"strconv"

	"gridcade/games"
	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/internal/netplay/wire"
)

const (
	DefaultPort, MaxLine, MaxRate = wire.DefaultPort, wire.MaxLine, wire.MaxRate
	JoinTimeout, SilenceTimeout   = wire.JoinTimeout, wire.SilenceTimeout

	ReasonSession, ReasonToken = wire.ReasonSession, wire.ReasonToken
	ReasonStarted, ReasonFull  = wire.ReasonStarted, wire.ReasonFull
)

var ErrMalformed, ErrSessionID = wire.ErrMalformed, wire.ErrSessionID

type (
	SessionID = wire.SessionID
	Round     = wire.Round
	Verb      = wire.Verb
)

func NewSessionID() SessionID                       { return wire.NewSessionID() }
func ParseSessionID(text string) (SessionID, error) { return wire.ParseSessionID(text) }
func FirstRound() Round                             { return wire.FirstRound() }
func RoundOf(token string) (Round, bool)            { return wire.RoundOf(token) }

const (
	Unknown Verb = ""

	Join, Rejoin, Pong, Accept, Token, Reject = wire.Join, wire.Rejoin, wire.Pong, wire.Accept, wire.Token, wire.Reject
	Player, Left, Count, Win, Lobby           = wire.Player, wire.Left, wire.Count, wire.Win, wire.Lobby
	Ping, Bye                                 = wire.Ping, wire.Bye
	Start, Hold, Release, Claim, Deny         = netgame.Start, netgame.Hold, netgame.Release, netgame.Claim, netgame.Deny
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

type field uint8

const (
	wordField field = iota
	nameField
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

func (g Grammar) Append(line []byte, m Message) []byte {
	out := m.Verb.With()
	for _, f := range g[m.Verb] {
		switch value, _, _ := m.number(f); f {
		case wordField:
			out = out.And(m.Word)
		case nameField:
			out = out.And(games.CleanName(m.Name))
		default:
			out = out.And(strconv.Itoa(*value))
		}
	}
	return out.Append(line)
}

func (g Grammar) Parse(line string) (Message, error) { return g.read(wire.Parse(line)) }

func (g Grammar) read(line wire.Message) (Message, error) {
	m, fields := Message{Verb: line.Verb}, line.Fields()
	if _, known := g[m.Verb]; !known {
		return Message{}, nil
	}
	for _, f := range g[m.Verb] {
		switch value, low, high := m.number(f); f {
		case wordField:
			m.Word = fields.Word()
		case nameField:
			m.Name = fields.Name()
		default:
			*value = fields.Number(low, high)
		}
	}
	if err := fields.End(); err != nil {
		return Message{}, err
	}
	return m, nil
}

type Reader struct {
	grammar Grammar
	lines   *wire.Reader
}

func (g Grammar) NewReader(input io.Reader) *Reader {
	return &Reader{g, wire.NewReader(input, MaxLine)}
}

func (r *Reader) Wait() error { return r.lines.Wait() }

func (r *Reader) Read() (Message, error) {
	line, err := r.lines.Read()
	if err != nil {
		return Message{}, err
	}
	return r.grammar.read(line)
}
