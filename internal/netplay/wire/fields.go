package wire

import (
	"errors"
	"fmt"
	"strconv"

	"gridcade/games"
)

// ErrMalformed marks a line that is too long, or whose fields do not fit its verb.
var ErrMalformed = errors.New("malformed message")

// Fields reads a message's fields in turn. End then says whether they were all there.
type Fields struct {
	message Message
	rest    string
	bad     bool
}

// Fields starts at the first field.
func (m Message) Fields() *Fields { return &Fields{message: m, rest: m.Rest} }

// Word reads a field that has no space in it.
func (f *Fields) Word() (word string) {
	word, f.rest = cutWord(f.rest)
	f.bad = f.bad || word == ""
	return word
}

// Number reads a whole number from low to high. In place of any other it returns low.
func (f *Fields) Number(low, high int) int {
	number, err := strconv.Atoi(f.Word())
	if err != nil || number < low || number > high {
		f.bad = true
		return low
	}
	return number
}

// Text reads the rest of the line, which may be empty.
func (f *Fields) Text() (text string) {
	text, f.rest = f.rest, ""
	return text
}

// Name reads the rest of the line as a player's name.
func (f *Fields) Name() string { return games.CleanName(f.Text()) }

// End returns ErrMalformed if a field was wrong or missing, or if any is left.
func (f *Fields) End() error {
	if f.bad || f.rest != "" {
		return fmt.Errorf("%w: %s %.80q", ErrMalformed, f.message.Verb, f.message.Rest)
	}
	return nil
}
