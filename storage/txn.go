package storage

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"iter"

	bolt "go.etcd.io/bbolt"

	"gridcade/storage/internal/pages"
)

// txn is a transaction on sealed records. It remembers its first failure, which
// rolls it back, and from then on finds nothing; so its users need not check
// each step. Keys and values that it returns are valid until it ends.
type txn struct {
	tx  *bolt.Tx
	err error
}

func (t *txn) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

func (t *txn) damaged(how string) {
	t.fail(fmt.Errorf("%w: %s", pages.ErrDamaged, how))
}

// open returns a bucket, or nil once the transaction has failed.
func (t *txn) open(name bucket) *bolt.Bucket {
	if t.err != nil {
		return nil
	}
	b := t.tx.Bucket([]byte(name))
	if b == nil {
		t.damaged("a bucket is missing")
	}
	return b
}

func (t *txn) put(name bucket, key, value []byte) {
	b := t.open(name)
	if b == nil {
		return
	}
	if name == resultsBucket {
		b.FillPercent = 1 // results arrive in key order, so pages need no room to spare
	}
	t.fail(b.Put(key, seal(key, value)))
}

func (t *txn) delete(name bucket, key []byte) {
	if b := t.open(name); b != nil {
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
	return func(yield func(key, value []byte) bool) {
		if cursor, key, sealed := t.seek(name, prefix); cursor != nil {
			t.walk(prefix, key, sealed, cursor.Next, yield)
		}
	}
}

// scanBack yields the records whose keys are prefix and a result's ID, latest first.
func (t *txn) scanBack(name bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		if cursor, key, _ := t.seek(name, append(bytes.Clone(prefix), 0xff)); cursor != nil {
			key, sealed := before(cursor, key)
			t.walk(prefix, key, sealed, cursor.Prev, yield)
		}
	}
}

func (t *txn) walk(prefix, key, sealed []byte, step func() (key, sealed []byte), yield func(key, value []byte) bool) {
	for ; key != nil && t.sound(key, sealed) && bytes.HasPrefix(key, prefix); key, sealed = step() {
		if !yield(key, sealed[:len(sealed)-crc32.Size]) {
			return
		}
	}
}

// seek finds the first record at or after target. A record with a damaged key
// would simply seem absent, so the records on both sides must vouch for the gap.
func (t *txn) seek(name bucket, target []byte) (cursor *bolt.Cursor, key, sealed []byte) {
	b := t.open(name)
	if b == nil {
		return nil, nil, nil
	}
	cursor = b.Cursor()
	key, sealed = cursor.Seek(target)
	if t.tx.Writable() || bytes.Equal(key, target) {
		return cursor, key, sealed
	}
	if key != nil && t.sound(key, sealed) && bytes.Compare(key, target) < 0 {
		t.damaged("records are out of order")
	}
	if key, sealed := before(cursor, key); key != nil && t.sound(key, sealed) && bytes.Compare(key, target) >= 0 {
		t.damaged("records are out of order")
	}
	key, sealed = cursor.Seek(target)
	return cursor, key, sealed
}

// before steps back from the key that Seek found, which is nil past the end.
func before(cursor *bolt.Cursor, found []byte) (key, sealed []byte) {
	if found == nil {
		return cursor.Last()
	}
	return cursor.Prev()
}

// sound checks a record, unless the whole file has just been verified for writing.
func (t *txn) sound(key, sealed []byte) bool {
	if !t.tx.Writable() && !isSealed(key, sealed) {
		t.damaged("a record fails its checksum")
	}
	return t.err == nil
}
