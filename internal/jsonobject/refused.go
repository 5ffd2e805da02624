package jsonobject

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
)

// firstRefused finds where the first member that T cannot take begins, or in a list the
// first such element. It tries them one by one, as an UnmarshalJSON's error has no place.
func firstRefused[T any](data []byte) (offset int64, cause error) {
	for member := range partsOf(data, '{') {
		name, _ := json.Marshal(member.name) // any string encodes
		try := func(format string, value []byte) error {
			return json.Unmarshal(fmt.Appendf(nil, format, name, value), new(T))
		}
		if cause = try("{%s:%s}", member.value); cause == nil {
			continue
		}
		if takesList := try("{%s:[%s]}", nil) == nil; takesList {
			for element := range partsOf(member.value, '[') {
				if err := try("{%s:[%s]}", element.value); err != nil {
					return member.offset + element.offset, err
				}
			}
		}
		return member.offset, cause
	}
	return 0, nil
}

// part is a member of an object, or an element of a list.
type part struct {
	name   string
	value  json.RawMessage
	offset int64 // of the value
}

// partsOf yields nothing unless the data begins with that bracket.
func partsOf(data []byte, bracket json.Delim) iter.Seq[part] {
	return func(yield func(part) bool) {
		decoder := json.NewDecoder(bytes.NewReader(data))
		if first, _ := decoder.Token(); first != bracket {
			return
		}
		for decoder.More() {
			var p part
			if bracket == '{' {
				key, _ := decoder.Token() // Decode meets any error again
				p.name, _ = key.(string)
			}
			if decoder.Decode(&p.value) != nil {
				return
			}
			if p.offset = decoder.InputOffset() - int64(len(p.value)); !yield(p) {
				return
			}
		}
	}
}
