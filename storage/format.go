package storage

import (
	"crypto/sha256"
	"encoding/binary"
	"hash/crc32"
	"strconv"
)

// format is the version of everything in this file, records.go and rounds.go.
// Whatever else changes, every version keeps it as a decimal under formatKey, and keeps
// the checksum on every record in metaBucket.
const format = 1

// bucket names a bucket. docs/storage.md lists their keys and values.
type bucket string

const (
	metaBucket     bucket = "meta"
	settingsBucket bucket = "settings"
	savedBucket    bucket = "saved"
	tablesBucket   bucket = "tables"
	resultsBucket  bucket = "results"
	ranksBucket    bucket = "ranks"
	playersBucket  bucket = "players"
	entriesBucket  bucket = "entries"
	matchesBucket  bucket = "matches"
	replaysBucket  bucket = "replays"
)

var (
	// tableBuckets are those whose keys all begin with a table's key.
	tableBuckets = []bucket{tablesBucket, resultsBucket, ranksBucket, playersBucket, entriesBucket, matchesBucket}
	allBuckets   = append([]bucket{metaBucket, settingsBucket, savedBucket, replaysBucket}, tableBuckets...)

	formatKey = []byte("format")
	lastIDKey = []byte("last-id")

	castagnoli = crc32.MakeTable(crc32.Castagnoli)
)

func (t *txn) initialise() {
	for _, name := range allBuckets {
		_, err := t.tx.CreateBucket([]byte(name))
		t.fail(err)
	}
	t.put(metaBucket, formatKey, []byte(strconv.Itoa(format)))
	t.put(metaBucket, lastIDKey, encodeNumber(0))
}

func (t *txn) checkFormat() {
	version, err := strconv.Atoi(string(t.get(metaBucket, formatKey)))
	switch {
	case err != nil || version < format:
		t.failAsDamaged("it has no format version")
	case version > format:
		t.fail(ErrNewerFormat)
	}
}

func (t *txn) checkBuckets() {
	for _, name := range allBuckets {
		t.cursor(name, nil)
	}
}

// withChecksum appends a checksum of the key and value. bbolt has none of its own, and
// would hand back rotten bytes.
func withChecksum(key, value []byte) []byte {
	stored := append(make([]byte, 0, len(value)+crc32.Size), value...)
	return binary.BigEndian.AppendUint32(stored, checksum(key, value))
}

func withoutChecksum(stored []byte) []byte {
	return stored[:len(stored)-crc32.Size]
}

func hasValidChecksum(key, stored []byte) bool {
	end := len(stored) - crc32.Size
	return end >= 0 && binary.BigEndian.Uint32(stored[end:]) == checksum(key, stored[:end])
}

func checksum(key, value []byte) uint32 {
	return crc32.Update(crc32.Checksum(key, castagnoli), castagnoli, value)
}

// wordSize is the length of each part of a key: a digest or a number.
const wordSize = 8

// digest stands for text of any length in a key.
func digest(text string) []byte {
	sum := sha256.Sum256([]byte(text))
	return sum[:wordSize:wordSize]
}

// encodeNumber encodes n so that bytes sort as numbers do.
func encodeNumber(n uint64) []byte {
	return binary.BigEndian.AppendUint64(nil, n)
}

// idAtEnd returns the result that a key ends with.
func idAtEnd(key []byte) ResultID {
	return ResultID(binary.BigEndian.Uint64(key[len(key)-wordSize:]))
}
