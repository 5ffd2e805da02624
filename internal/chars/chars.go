// Package chars treats text as a reader does. A character is a grapheme cluster, such
// as a flag or a letter with its accents, and texts that read alike are the same.
package chars

import (
	"strings"
	"unicode"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Split returns a text's characters.
func Split(text string) []string {
	var all []string
	for each := graphemes.FromString(text); each.Next(); {
		all = append(all, each.Value())
	}
	return all
}

// First returns a text's first characters, at most that many.
func First(text string, most int) string {
	end := 0
	for each := graphemes.FromString(text); most > 0 && each.Next(); most-- {
		end += len(each.Value())
	}
	return text[:end]
}

// WithoutLast returns all but a text's last character.
func WithoutLast(text string) string { return First(text, len(Split(text))-1) }

// Visible returns a text without the characters that show as nothing, other than
// spaces. The joiners and selectors within a character stay, as emoji and scripts need them.
func Visible(text string) string {
	var shown strings.Builder
	for _, char := range Split(text) {
		if bare := strings.Map(dropInvisible, char); strings.TrimSpace(bare) == "" {
			char = bare
		}
		shown.WriteString(char)
	}
	return shown.String()
}

// Same reports whether two texts differ only in case, Unicode form or invisible
// characters. Two names that do are one player's.
func Same(a, b string) bool { return a == b || fold(a) == fold(b) }

func fold(text string) string {
	const blackFlag = "\U0001F3F4" // invisible tags after it tell Wales's flag from Scotland's
	all := Split(text)
	for i, char := range all {
		if !strings.HasPrefix(char, blackFlag) {
			all[i] = strings.Map(dropInvisible, char)
		}
	}
	text = norm.NFKD.String(cases.Fold().String(norm.NFKD.String(strings.Join(all, ""))))
	return strings.Join(strings.Fields(text), " ")
}

func dropInvisible(r rune) rune {
	const brailleBlank, nullNotehead = '\u2800', '\U0001D159'
	if r == brailleBlank || r == nullNotehead ||
		unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
		return -1
	}
	return r
}
