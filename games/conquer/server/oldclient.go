package server

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"

	"gridcade/games/conquer/protocol"
)

// OldClientSize is the side of the only board that the old client can show.
const OldClientSize = 8

const (
	// oldClientSilence is how long a connection says nothing before it is taken
	// for an old client, which waits to be spoken to.
	oldClientSilence = 500 * time.Millisecond
	// oldClientRead is how many bytes the old client reads at once. It treats
	// each read as one message, so messages are padded to this size.
	oldClientRead = 1024
)

// oldMove matches a whole move. On its board the old client's numbers have one
// digit, so a move is complete as soon as it matches.
var oldMove = regexp.MustCompile(`(?i)(hold|release|claim) +\d+ +\d+`)

// oldClient is the dialect of the first-generation client.
type oldClient struct {
	moves *bufio.Scanner
}

func newOldClient(input io.Reader) oldClient {
	moves := bufio.NewScanner(input)
	moves.Buffer(nil, protocol.MaxLine)
	moves.Split(func(data []byte, _ bool) (int, []byte, error) {
		if at := oldMove.FindIndex(data); at != nil {
			return at[1], data[at[0]:at[1]], nil
		}
		return 0, nil, nil
	})
	return oldClient{moves}
}

// Read returns the next move. Moves have no line end, and may run together.
func (c oldClient) Read() (protocol.Message, error) {
	if !c.moves.Scan() {
		return protocol.Message{}, cmp.Or(c.moves.Err(), io.EOF)
	}
	return protocol.FromClient.Parse(c.moves.Text())
}

// Append appends a message, or nothing if the old client would not know it.
func (oldClient) Append(buffer []byte, m protocol.Message) []byte {
	verb := strings.ToLower(string(m.Verb))
	start := len(buffer)
	switch m.Verb {
	case protocol.Reject:
		return append(buffer, verb...)
	case protocol.Accept, protocol.Win:
		buffer = fmt.Appendf(buffer, "%s %d", verb, m.Player)
	case protocol.Hold, protocol.Claim, protocol.Release:
		buffer = fmt.Appendf(buffer, "%s %d %d %d", verb, m.Box.Row, m.Box.Col, m.Player)
	default:
		return buffer
	}
	return append(buffer, bytes.Repeat([]byte{'\t'}, start+oldClientRead-len(buffer))...)
}

func (p *peer) isOld() bool {
	_, old := p.dialect.(oldClient)
	return old
}

func (s *Server) admitsOldClients() (admits bool) {
	s.submitAndWait(func() { admits = s.session.options.OldClients })
	return admits
}

// dropOldClients frees their seats when the host stops admitting them.
func (s *session) dropOldClients() {
	for _, seat := range s.takenSeats() {
		if seat.peer.isOld() {
			s.drop(seat.peer)
		}
	}
}
