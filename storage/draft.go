package storage

import (
	"iter"
	"slices"
	"strings"
)

// draft is records changed in memory, over those of a file that is only being read.
type draft map[bucket]map[string][]byte

// set changes a record. A nil value deletes it.
func (d draft) set(name bucket, key, value []byte) {
	if d[name] == nil {
		d[name] = map[string][]byte{}
	}
	d[name][string(key)] = value
}

// The directions of a scan.
const forwards, backwards = 1, -1

// over lays the changes that begin with prefix over a scan of the file.
func (d draft) over(stored iter.Seq2[[]byte, []byte], name bucket, prefix []byte, direction int) iter.Seq2[[]byte, []byte] {
	changed := d[name]
	if changed == nil {
		return stored
	}
	order := func(a, b string) int { return direction * strings.Compare(a, b) }
	return func(yield func(key, value []byte) bool) {
		var added []string
		for key, value := range changed {
			if value != nil && strings.HasPrefix(key, string(prefix)) {
				added = append(added, key)
			}
		}
		slices.SortFunc(added, order)
		for key, value := range stored {
			for ; len(added) > 0 && order(added[0], string(key)) < 0; added = added[1:] {
				if !yield([]byte(added[0]), changed[added[0]]) {
					return
				}
			}
			if _, hidden := changed[string(key)]; !hidden && !yield(key, value) {
				return
			}
		}
		for _, key := range added {
			if !yield([]byte(key), changed[key]) {
				return
			}
		}
	}
}
