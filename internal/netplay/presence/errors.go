package presence

import (
	"strings"

	"gridcade/internal/netplay/wire"
	"gridcade/internal/phrase"
)

// Error is a reason why a player cannot go on, in words for the player.
type Error = phrase.FixedError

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
	ErrRemoved     Error = "The host has removed you from the session."
	ErrUnknownGame Error = "The host runs a game that this version of Gridcade does not have."
	ErrNoWatching  Error = "The host did not answer. An older version of Gridcade takes no watchers."
	ErrLeft        Error = "You have left the session."

	errSeatGone Error = "The host no longer keeps your seat."
)

func rejection(reason string) Error {
	switch strings.ToLower(reason) {
	case wire.ReasonSession:
		return ErrWrongID
	case wire.ReasonToken:
		return errSeatGone
	case wire.ReasonStarted:
		return ErrStarted
	case wire.ReasonFull:
		return ErrFull
	case wire.ReasonRemoved:
		return ErrRemoved
	}
	return ErrRefused
}

// farewell returns the error that a message ends its connection with, if it does.
func farewell(m wire.Message) error {
	switch m.Verb {
	case wire.Reject:
		return rejection(m.Fields().Word())
	case wire.Bye:
		return ErrHostQuit
	}
	return nil
}
