package storage

import (
	"bytes"
	"slices"
)

// recentReplays is how many of the latest replays are kept whatever their rank.
const recentReplays = 20

// Replay returns the replay of a result, an unfinished game or a round, or ErrNotFound.
func (s *Store) Replay(id ResultID) ([]byte, error) {
	return s.readValue(func(t *txn) []byte {
		id := t.realID(id)
		if replay := t.get(replaysBucket, id.key()); replay != nil {
			return replay
		}
		if replay := t.unfinishedReplay(id); replay != nil {
			return replay
		}
		return t.roundReplay(id)
	})
}

// SaveGame keeps one unfinished game for all of a game's tables, as version 1.0
// does. Keep has room for one in each table.
func (s *Store) SaveGame(game string, replay []byte) error {
	return s.write("", func(t *txn) { t.put(savedBucket, digest(game), replay) })
}

// SavedGame returns what SaveGame kept, or ErrNotFound.
func (s *Store) SavedGame(game string) ([]byte, error) {
	return s.readValue(func(t *txn) []byte { return t.get(savedBucket, digest(game)) })
}

// DiscardGame forgets what SaveGame kept, if anything.
func (s *Store) DiscardGame(game string) error {
	return s.write("", func(t *txn) { t.delete(savedBucket, digest(game)) })
}

func (s *Store) readValue(find func(*txn) []byte) ([]byte, error) {
	value, err := read(s, func(t *txn) []byte { return bytes.Clone(find(t)) })
	if err == nil && value == nil {
		return nil, ErrNotFound
	}
	return value, err
}

// pruneReplays drops each replay that is neither recent nor ranked.
func (t *txn) pruneReplays() {
	keys := t.keys(replaysBucket, nil)
	if len(keys) <= recentReplays {
		return
	}
	old := len(keys) - recentReplays
	firstRecent := idAtEnd(keys[old])
	for _, key := range keys[:old] {
		if table, row := t.findResult(idAtEnd(key)); !t.holdsRank(table, row.Result, firstRecent) {
			t.delete(replaysBucket, key)
			row.HasReplay = false
			t.putResult(table, row)
		}
	}
}

// holdsRank reports whether Top or Standing can show a result. A player's best
// holds its rank until the result that beat it is no longer recent, because that
// one may yet be renamed to someone else.
func (t *txn) holdsRank(table storedTable, result Result, firstRecent ResultID) bool {
	if !table.Ranking.perPlayer() {
		return slices.Contains(t.topIDs(table), result.ID)
	}
	for entry := range t.scan(entriesBucket, table.playerKey(result.Name)) {
		if id := idAtEnd(entry); id < firstRecent {
			return id == result.ID
		}
	}
	return false
}
