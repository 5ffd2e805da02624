// Package jsonobject reads the JSON objects that people write, and joins those
// that the program prints.
package jsonobject

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// Read lays an object's members over defaults. No data is an empty object. Its
// errors are for players, who do not know our Go types, and call a member by noun.
func Read[T any](data []byte, defaults T, noun string) (T, error) {
	if len(data) == 0 {
		return defaults, nil
	}
	err := json.Unmarshal(data, &defaults)
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return defaults, err
	case mismatch.Field == "":
		return defaults, fmt.Errorf("expected a JSON object of %ss, not %.40s", noun, mismatch.Value)
	}
	name := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
	return defaults, fmt.Errorf("%s %q cannot take this %.40s", noun, name, mismatch.Value)
}

// Join writes the members of two values, which both encode as objects, as one object.
func Join[A, B any](first A, second B) (json.RawMessage, error) {
	head, headErr := json.Marshal(first)
	tail, tailErr := json.Marshal(second)
	if err := errors.Join(headErr, tailErr); err != nil || string(tail) == "{}" {
		return head, err
	}
	return fmt.Appendf(nil, "%s,%s", bytes.TrimSuffix(head, []byte("}")), tail[1:]), nil
}
