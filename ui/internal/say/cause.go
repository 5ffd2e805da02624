package say

import (
	"encoding/json"
	"errors"
	"io/fs"
	"strings"
	"syscall"

	"gridcade/internal/phrase"
)

// systemCauses are the system's own errors that a player is likely to meet.
var systemCauses = []struct {
	err     error
	message Message
}{
	{fs.ErrNotExist, "no such file or directory"},
	{fs.ErrPermission, "permission denied"},
	{syscall.ENOSPC, "no space left on device"},
	{syscall.EROFS, "read-only file system"},
	{syscall.EISDIR, "is a directory"},
	{syscall.ENOTDIR, "not a directory"},
}

// Cause translates an error. What comes from a library, or is rare from the system, stays as it is.
func Cause(err error) string {
	switch link := err.(type) { //nolint:errorlint // each link of the chain is worded by itself
	case *phrase.Error:
		return Text(link.Message, link.Values...)
	case phrase.FixedError:
		return Text(Message(link))
	case *json.SyntaxError:
		if Current() != English {
			return Text("this is not valid JSON")
		}
	case *fs.PathError:
		return link.Path + ": " + Cause(link.Err)
	case interface{ Unwrap() []error }:
		return withCauses(err.Error(), link.Unwrap()...)
	case interface{ Unwrap() error }:
		return withCauses(err.Error(), link.Unwrap())
	}
	for _, known := range systemCauses {
		if errors.Is(err, known.err) {
			return Text(known.message)
		}
	}
	return err.Error()
}

// withCauses translates the causes inside an error that only adds to them, such as a file's name.
func withCauses(text string, causes ...error) string {
	for _, cause := range causes {
		if cause != nil {
			text = strings.Replace(text, cause.Error(), Cause(cause), 1)
		}
	}
	return text
}
