package storage

import (
	"bytes"
	"fmt"
	"iter"
	"math"
	"slices"

	bolt "go.etcd.io/bbolt"

	"gridcade/storage/internal/pages"
)

// txn is a transaction on checksummed records. It remembers its first failure, which
// rolls it back, and from then on finds nothing; so its users need not check
// each step. Keys and values that it returns are valid until it ends.
type txn struct {
	tx      *bolt.Tx    // nil if there is no file yet
	checker *pages.File // nil if the file is being made
	draft   draft       // takes the changes, unless the file does
	err     error

	lastID  ResultID // the latest that nextID gave
	heldID  ResultID // the same in the numbering of a held change, while one is applied
	realIDs map[ResultID]ResultID
}

func (t *txn) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

func (t *txn) failAsDamaged(how string) {
	t.fail(fmt.Errorf("%w: %s", pages.ErrDamaged, how))
}

// openBucket returns a bucket, or nil if the transaction has failed or has no file.
func (t *txn) openBucket(name bucket) *bolt.Bucket {
	if t.err != nil || t.tx == nil {
		return nil
	}
	b := t.tx.Bucket([]byte(name))
	if b == nil {
		t.failAsDamaged("a bucket is missing")
	}
	return b
}

func (t *txn) put(name bucket, key, value []byte) {
	if t.draft != nil && t.err == nil {
		t.draft.set(name, key, append([]byte{}, value...))
		return
	}
	t.checkPagesAround(name, key)
	b := t.openBucket(name)
	if b == nil {
		return
	}
	if name == resultsBucket {
		b.FillPercent = 1 // results arrive in key order, so pages need no room to spare
	}
	t.fail(b.Put(key, withChecksum(key, value)))
}

func (t *txn) delete(name bucket, key []byte) {
	if t.draft != nil && t.err == nil {
		t.draft.set(name, key, nil)
		return
	}
	if t.err == nil && t.checker != nil {
		t.fail(t.checker.CheckSiblings(string(name), key))
	}
	if b := t.openBucket(name); b != nil {
		t.fail(b.Delete(key))
	}
}

// get returns a value, or nil if there is none.
func (t *txn) get(name bucket, key []byte) []byte {
	for found, value := range t.scan(name, key) {
		if len(found) == len(key) {
			return value
		}
		break
	}
	return nil
}

// keys lists the keys that begin with prefix.
func (t *txn) keys(name bucket, prefix []byte) [][]byte {
	var keys [][]byte
	for key := range t.scan(name, prefix) {
		keys = append(keys, key)
	}
	return keys
}

// scan yields in order the records whose keys begin with prefix.
func (t *txn) scan(name bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return t.draft.over(func(yield func(key, value []byte) bool) {
		cursor := t.cursor(name, prefix)
		if cursor == nil {
			return
		}
		for key, stored := cursor.Seek(prefix); key != nil && bytes.HasPrefix(key, prefix); key, stored = cursor.Next() {
			if !yield(key, withoutChecksum(stored)) || !t.checkPagesAround(name, key) {
				return
			}
		}
	}, name, prefix, forwards)
}

// scanBack yields the records whose keys are prefix and a result's ID, latest first.
func (t *txn) scanBack(name bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return t.draft.over(func(yield func(key, value []byte) bool) {
		end := slices.Concat(prefix, encodeNumber(math.MaxUint64))
		cursor := t.cursor(name, end)
		if cursor == nil {
			return
		}
		last := cursor.Prev
		if key, _ := cursor.Seek(end); key == nil {
			last = cursor.Last
		}
		for key, stored := last(); bytes.HasPrefix(key, prefix); key, stored = cursor.Prev() {
			if !yield(key, withoutChecksum(stored)) || !t.checkPagesAround(name, key) {
				return
			}
		}
	}, name, prefix, backwards)
}

// cursor returns a cursor that may seek key, or nil once the transaction has failed.
func (t *txn) cursor(name bucket, key []byte) *bolt.Cursor {
	if !t.checkPagesAround(name, key) {
		return nil
	}
	if b := t.openBucket(name); b != nil {
		return b.Cursor()
	}
	return nil
}

// checkPagesAround checks the pages that bbolt is about to read near key, and
// reports whether the transaction can go on.
func (t *txn) checkPagesAround(name bucket, key []byte) bool {
	if t.err == nil && t.checker != nil {
		t.fail(t.checker.CheckAround(string(name), key))
	}
	return t.err == nil
}
