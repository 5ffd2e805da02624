package games

import (
	"strings"
	"unicode"

	"gridcade/internal/chars"
)

const (
	// MaxNameLength is the most characters that a player's name may have.
	MaxNameLength = 24
	// maxNameBytes lets a name fit a line of the protocols, however many parts its characters have.
	maxNameBytes = 200
)

// CleanName makes typed or received text a player's name: valid Unicode on one line,
// trimmed, without control characters or ones that show as nothing, and cut between
// whole characters to at most MaxNameLength of them.
func CleanName(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, text)
	name := chars.First(strings.TrimSpace(chars.Visible(text)), MaxNameLength)
	for len(name) > maxNameBytes {
		name = chars.WithoutLast(name)
	}
	return strings.TrimSpace(name)
}
