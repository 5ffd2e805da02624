// Package phrase marks the words that a player may read. Its errors speak English
// on the command line, and keep their parts so that the window can translate them.
package phrase

import "fmt"

// Message names an entry of the window's catalogues. It is the English text, a
// whole sentence or label, with fmt's verbs where values go.
type Message string

// Error is a message with its values.
type Error struct {
	Message Message
	Values  []any
	english error
	kind    error
}

// Errorf is fmt.Errorf for an error that may reach the window. A value that is
// itself a Message or an error is translated too.
func Errorf(message Message, values ...any) error {
	return Marked(nil, message, values...)
}

// Marked is Errorf for an error in which errors.Is finds a kind, whose words it leaves out.
func Marked(kind error, message Message, values ...any) error {
	return &Error{message, values, fmt.Errorf(string(message), values...), kind}
}

// Is reports whether target is the kind that the error was marked with.
func (e *Error) Is(target error) bool { return target == e.kind }

func (e *Error) Error() string { return e.english.Error() }

// Unwrap leads to the errors that were given for %w.
func (e *Error) Unwrap() error { return e.english }

// FixedError is an error that has no values, and so can be a constant.
type FixedError Message

func (e FixedError) Error() string { return string(e) }
