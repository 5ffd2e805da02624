package protocol

import (
	"crypto/rand"
	"fmt"
	"strconv"
	"strings"
)

const serverNameLength = 12

// Round names one match of one server. The protocol gives a rejoin token no
// structure, but this server ends each one with the round. That way all the
// clients of a match know it by the same name, whenever they joined.
type Round struct {
	server string
	number int // how many times the server has sent LOBBY
}

// FirstRound returns a round that no other server has.
func FirstRound() Round {
	return Round{server: rand.Text()[:serverNameLength]}
}

// Next returns the round that follows a LOBBY.
func (r Round) Next() Round {
	return Round{r.server, r.number + 1}
}

func (r Round) String() string {
	return fmt.Sprintf("%s-%d", r.server, r.number)
}

// NewToken returns a fresh secret that ends in the round.
func (r Round) NewToken() string {
	return rand.Text() + "-" + r.String()
}

// RoundOf returns the round in which a token was made, if it is one of ours.
func RoundOf(token string) (Round, bool) {
	parts := strings.Split(token, "-")
	if len(parts) != 3 || len(parts[1]) != serverNameLength {
		return Round{}, false
	}
	number, err := strconv.Atoi(parts[2])
	return Round{parts[1], number}, err == nil
}
