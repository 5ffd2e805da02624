package client

import (
	"strings"

	"gridcade/games/conquer/protocol"
)

// Error is a reason why a client cannot go on, in words for the player.
type Error string

func (f Error) Error() string { return string(f) }

// The failures.
const (
	ErrAddress     Error = "That is not an address. Type a name or a number such as 192.168.1.20, with :port after it if the host shows one."
	ErrNotFound    Error = "No host with that ID answered on this network. Check the ID, or type the host's address. A firewall on either computer may be in the way."
	ErrUnreachable Error = "The host is out of reach. Check the address, and that its firewall lets Gridcade in."
	ErrWrongID     Error = "That session ID is wrong. Check it with the host."
	ErrFull        Error = "That session is full."
	ErrStarted     Error = "A game is under way in that session. Try again when it is over."
	ErrRefused     Error = "The host turned the connection down."
	ErrHostQuit    Error = "The host has ended the session."
	ErrLost        Error = "The connection to the host was lost."
	ErrNonsense    Error = "The host sent something that Gridcade does not understand."

	errSeatGone Error = "The host no longer keeps your seat."
)

func rejection(reason string) Error {
	switch strings.ToLower(reason) {
	case protocol.ReasonSession:
		return ErrWrongID
	case protocol.ReasonToken:
		return errSeatGone
	case protocol.ReasonStarted:
		return ErrStarted
	case protocol.ReasonFull:
		return ErrFull
	}
	return ErrRefused
}
