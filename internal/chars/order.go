package chars

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/bidi"
)

// leftToRight is an invisible mark that counts as a Latin letter.
const leftToRight = "\u200e"

var leadingNumber = regexp.MustCompile(`^[#%\p{Sc}]*\p{Nd}+([-+.,:/٫٬]\p{Nd}+)*[#%°\p{Sc}]*`)

// Isolated marks off a text, such as a name, so that LeftToRight orders it by itself
// wherever it stands in a line. Only Hebrew, Arabic and the like need marks.
func Isolated(text string) string {
	if !hasClass(text, bidi.R, bidi.AL) {
		return text
	}
	return leftToRight + text + leftToRight
}

// Join is strings.Join with each text Isolated.
func Join(texts []string, separator string) string {
	isolated := make([]string, len(texts))
	for i, text := range texts {
		isolated[i] = Isolated(text)
	}
	return strings.Join(isolated, separator)
}

// LeftToRight puts a line's words, numbers and signs in the order in which they are
// seen. Fyne turns each Hebrew or Arabic word round, but leaves the pieces of a line
// in the order in which they were typed. Other text is returned as it is.
func LeftToRight(line string) string {
	if !hasClass(line, bidi.R, bidi.AL) {
		return line
	}
	parts := strings.Split(line, leftToRight)
	for i, part := range parts {
		parts[i] = ordered(part)
	}
	return strings.Join(parts, leftToRight)
}

func ordered(line string) string {
	if !hasClass(line, bidi.R, bidi.AL) {
		return line
	}
	marked := line
	if hasClass(line, bidi.L) { // Latin words keep their places
		marked = leftToRight + line
	}
	var paragraph bidi.Paragraph
	if read, err := paragraph.SetString(marked); err != nil || read < len(marked) {
		return line
	}
	runs, err := paragraph.Order()
	if err != nil {
		return line
	}
	var pieces []string
	turn := 0 // where the stretch that reads from the right begins
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		if run.Direction() == bidi.RightToLeft {
			pieces = slices.Insert(pieces, turn, reversed(run.String())...)
			continue
		}
		number := leadingNumber.FindString(run.String()) // belongs to that stretch
		pieces = slices.Insert(pieces, turn, number)
		if rest := run.String()[len(number):]; rest != "" {
			pieces = append(pieces, strings.TrimPrefix(rest, leftToRight))
			turn = len(pieces)
		}
	}
	pieces = slices.DeleteFunc(pieces, func(piece string) bool { return piece == "" })
	return leftToRight + strings.Join(pieces, leftToRight)
}

// reversed returns a run's words and its other characters, the last first and with brackets mirrored.
func reversed(run string) []string {
	var pieces []string
	inWord := false
	for _, char := range Split(run) {
		first, size := utf8.DecodeRuneInString(char)
		isLetter := unicode.IsLetter(first)
		if isLetter && inWord {
			pieces[len(pieces)-1] += char
		} else {
			pieces = append(pieces, bidi.ReverseString(char[:size])+char[size:])
		}
		inWord = isLetter
	}
	slices.Reverse(pieces)
	return pieces
}

func hasClass(text string, classes ...bidi.Class) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		properties, _ := bidi.LookupRune(r)
		return slices.Contains(classes, properties.Class())
	})
}
