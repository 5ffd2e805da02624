package client

import "gridcade/games/conquer/protocol"

// Failure is a reason why a client cannot go on, in words for the player.
type Failure string

func (f Failure) Error() string { return string(f) }

// The failures.
const (
	ErrAddress     Failure = "That is not an address. Type a name or a number such as 192.168.1.20, with :port after it if the host shows one."
	ErrNotFound    Failure = "No host with that ID answered on this network. Check the ID, or type the host's address. A firewall on either computer may be in the way."
	ErrUnreachable Failure = "The host is out of reach. Check the address, and that its firewall lets Gridcade in."
	ErrWrongID     Failure = "That session ID is wrong. Check it with the host."
	ErrFull        Failure = "That session is full."
	ErrStarted     Failure = "A game is under way in that session. Try again when it is over."
	ErrRefused     Failure = "The host turned the connection down."
	ErrHostQuit    Failure = "The host has ended the session."
	ErrLost        Failure = "The connection to the host was lost."
	ErrNonsense    Failure = "The host sent something that Gridcade does not understand."

	errSeatGone Failure = "The host no longer keeps your seat."
)

func rejection(reason string) Failure {
	switch reason {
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
