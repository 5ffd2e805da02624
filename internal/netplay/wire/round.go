package wire

import (
	"crypto/rand"
	"fmt"
	"strconv"
	"strings"
)

const hostNameLength = 12

// Round names one round of one host. The protocol gives a rejoin token no
// structure, but this host ends each one with the round. That way all the
// clients of a round know it by the same name, whenever they joined.
type Round struct {
	host   string
	number int // how many times the host has sent LOBBY
}

// FirstRound returns a round that no other host has.
func FirstRound() Round {
	return Round{host: rand.Text()[:hostNameLength]}
}

// Next returns the round that follows a LOBBY.
func (r Round) Next() Round {
	return Round{r.host, r.number + 1}
}

func (r Round) String() string {
	return fmt.Sprintf("%s-%d", r.host, r.number)
}

// NewToken returns a fresh secret that ends in the round.
func (r Round) NewToken() string {
	return rand.Text() + "-" + r.String()
}

// RoundOf returns the round in which a token was made, if it is one of ours.
func RoundOf(token string) (Round, bool) {
	_, round, _ := strings.Cut(token, "-")
	return ParseRound(round)
}

// ParseRound reads what String has written.
func ParseRound(text string) (Round, bool) {
	host, count, _ := strings.Cut(text, "-")
	number, err := strconv.Atoi(count)
	if err != nil || len(host) != hostNameLength {
		return Round{}, false
	}
	return Round{host, number}, true
}
