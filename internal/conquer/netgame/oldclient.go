package netgame

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"

	"gridcade/games/conquer"
	"gridcade/internal/netplay/host"
	"gridcade/internal/netplay/wire"
)

// OldClientSize is the side of the only board that the old client can show.
const OldClientSize = 8

// oldClientRead is how many bytes the old client reads at once. It treats each
// read as one message, so messages are padded to this size.
const oldClientRead = 1024

// oldMove matches a whole move. On its board the old client's numbers have one
// digit, so a move is complete as soon as it matches.
var oldMove = regexp.MustCompile(`(?i)(hold|release|claim) +\d+ +\d+`)

// oldClient is the dialect of the first-generation client.
type oldClient struct {
	moves *bufio.Scanner
	// holders is who last held each box, since its release names the player and ours does not.
	holders map[conquer.Box]conquer.Player
}

func newOldClient(input io.Reader) host.Dialect {
	moves := bufio.NewScanner(input)
	moves.Buffer(nil, wire.MaxLine)
	moves.Split(func(data []byte, _ bool) (int, []byte, error) {
		if at := oldMove.FindIndex(data); at != nil {
			return at[1], data[at[0]:at[1]], nil
		}
		return 0, nil, nil
	})
	return oldClient{moves, map[conquer.Box]conquer.Player{}}
}

// Read returns the next move. Moves have no line end, and may run together.
func (c oldClient) Read() (wire.Message, error) {
	if !c.moves.Scan() {
		return wire.Message{}, cmp.Or(c.moves.Err(), io.EOF)
	}
	return wire.Parse(c.moves.Text()), nil
}

// Append appends a message, or nothing if the old client would not know it.
func (c oldClient) Append(buffer []byte, m wire.Message) []byte {
	verb, fields := strings.ToLower(string(m.Verb)), m.Fields()
	switch m.Verb {
	case wire.Accept, wire.Win, Claim:
	case Hold:
		box := readBox(fields)
		c.holders[box] = readPlayer(fields)
	case Release:
		box := readBox(fields)
		m = deed(Release, box, c.holders[box])
	case wire.Reject:
		if m.Rest == wire.ReasonRemoved { // it knows the word only as its first answer
			return buffer
		}
		return append(buffer, verb...)
	default:
		return buffer
	}
	end := len(buffer) + oldClientRead
	buffer = fmt.Appendf(buffer, "%s %s", verb, m.Rest)
	return append(buffer, bytes.Repeat([]byte{'\t'}, end-len(buffer))...)
}

func checkForOldClient(data json.RawMessage) error {
	options, err := ReadOptions(data)
	options.OldClients = true
	return cmp.Or(err, options.Check())
}

func suitOldClient(data json.RawMessage) json.RawMessage {
	options, _ := ReadOptions(data) // the host has checked them
	options.Size = OldClientSize
	return options.JSON()
}
