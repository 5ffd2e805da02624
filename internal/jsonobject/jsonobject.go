// Package jsonobject reads the JSON objects that people write, and joins those
// that the program prints.
package jsonobject

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"gridcade/internal/phrase"
)

// Noun is what a player calls the members of an object.
type Noun struct {
	notAnObject, wrongType phrase.Message
	wholeFile              bool // so a line in the data is one that an editor shows
}

// The nouns.
var (
	Field  = Noun{"expected a JSON object of fields, not %.40s", "field %q cannot take this %.40s", true}
	Option = Noun{"expected a JSON object of options, not %.40s", "option %q cannot take this %.40s", false}
)

// Read lays an object's members over defaults. No data is an empty object. Its
// errors are for players, who do not know our Go types, and call a member by noun.
func Read[T any](data []byte, defaults T, noun Noun) (T, error) {
	if len(data) == 0 {
		return defaults, nil
	}
	err := json.Unmarshal(data, &defaults)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return defaults, withPlace(err, data, syntax.Offset)
	}
	if err != nil && noun.wholeFile {
		if offset, cause := firstRefused[T](data); cause != nil {
			return defaults, withPlace(noun.explain(cause), data, offset+1)
		}
	}
	return defaults, noun.explain(err)
}

func (n Noun) explain(err error) error {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return err
	case mismatch.Field == "":
		return phrase.Errorf(n.notAnObject, mismatch.Value)
	}
	name := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
	return phrase.Errorf(n.wrongType, name, mismatch.Value)
}

// withPlace says where the last of the first count bytes is, as a text editor would.
func withPlace(err error, data []byte, count int64) error {
	before := data[:max(0, min(count, int64(len(data)))-1)]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return phrase.Errorf("line %d, column %d: %w", 1+bytes.Count(before, []byte("\n")), 1+utf8.RuneCount(line), err)
}

// Unknown names, in order, the members of an object for which the struct T has no field.
func Unknown[T any](data []byte) []string {
	members, _ := Read(data, map[string]skipped{}, Field) // what is no object has none
	fields := reflect.VisibleFields(reflect.TypeFor[T]())
	var unknown []string
	for member := range members {
		if !slices.ContainsFunc(fields, func(field reflect.StructField) bool {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			return !field.Anonymous && strings.EqualFold(cmp.Or(name, field.Name), member)
		}) {
			unknown = append(unknown, member)
		}
	}
	slices.Sort(unknown)
	return unknown
}

// skipped is a value that is not kept.
type skipped struct{}

func (*skipped) UnmarshalJSON([]byte) error { return nil }

// Join writes the members of two values, which both encode as objects, as one object.
func Join[A, B any](first A, second B) (json.RawMessage, error) {
	head, headErr := json.Marshal(first)
	tail, tailErr := json.Marshal(second)
	if err := errors.Join(headErr, tailErr); err != nil || string(tail) == "{}" {
		return head, err
	}
	return fmt.Appendf(nil, "%s,%s", bytes.TrimSuffix(head, []byte("}")), tail[1:]), nil
}
