package games

import (
	"strings"
	"unicode"
)

// MaxNameLength is the most characters that a player's name may have.
const MaxNameLength = 24

// CleanName makes typed or received text a player's name: valid Unicode on one
// line, trimmed, without control characters, and at most MaxNameLength long.
func CleanName(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, text)
	name := []rune(strings.TrimSpace(text))
	return strings.TrimSpace(string(name[:min(len(name), MaxNameLength)]))
}
