package wire

import (
	"crypto/rand"
	"strings"
	"unicode"

	"gridcade/internal/phrase"
)

const (
	sessionLength = 6
	crockford     = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
)

// ErrSessionID says, in words for the player, that some text is no session ID.
var ErrSessionID = phrase.Errorf("a session ID is six Latin letters and digits, such as 7KQ2MX")

// SessionID is six characters of Crockford's base 32: the key to a session.
type SessionID string

// NewSessionID returns an ID that cannot be predicted.
func NewSessionID() SessionID {
	id := make([]byte, sessionLength)
	rand.Read(id)
	for i, random := range id {
		id[i] = crockford[int(random)%len(crockford)]
	}
	return SessionID(id)
}

// ParseSessionID reads an ID as a person types it: in any case, with spaces and
// hyphens, and with the letters that look like 0 and 1.
func ParseSessionID(text string) (SessionID, error) {
	id := strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case unicode.IsSpace(r) || unicode.Is(unicode.Dash, r):
			return -1
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		}
		return r
	}, text)
	if len(id) != sessionLength || strings.Trim(id, crockford) != "" {
		return "", ErrSessionID
	}
	return SessionID(id), nil
}

// Hint returns the part of the ID that may be advertised.
func (id SessionID) Hint() string {
	return string(id[:min(len(id), 2)])
}
