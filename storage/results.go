package storage

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"
)

// ResultID identifies a stored result or round. Later ones have higher IDs, from 1.
type ResultID uint64

func (id ResultID) key() []byte { return encodeNumber(uint64(id)) }

// Result is how one player's game ended.
type Result struct {
	ID           ResultID // chosen by the store
	Name         string
	Score        float64
	Level, Ticks int
	Won          bool
	Ranked       bool // if false, it counts in totals and history but enters no table
	At           time.Time
}

// Add stores the result of a solo game. Given the game's replay, it also discards
// the table's kept game and the saved game of table.Game, so that a finished game is never continued.
func (s *Store) Add(table Table, result Result, replay []byte) (ResultID, error) {
	return s.commit(change{backUp: true, apply: func(t *txn) {
		stored := t.countGame(table, result.Ticks)
		id := t.insert(stored, Row{Result: result, HasReplay: replay != nil})
		if replay != nil {
			t.put(replaysBucket, id.key(), replay)
			t.delete(savedBucket, digest(table.Game))
			t.deleteUnfinished(table, Kept)
		}
		t.pruneReplays()
	}})
}

// AddMatch stores a result for each player of a match, which counts as one game.
// Adding the same match again, as another copy of the app will, changes nothing.
// Unlike AddRound, it keeps neither the seats nor a replay.
func (s *Store) AddMatch(table Table, match string, results []Result) error {
	if match == "" || len(results) == 0 {
		return errors.New("a match needs an ID and at least one result")
	}
	longest := 0
	for _, result := range results {
		longest = max(longest, result.Ticks)
	}
	return s.writeAndBackUp(func(t *txn) { t.countMatch(table, match, longest, results) })
}

// countMatch stores a match's results, and reports false if it was stored before.
func (t *txn) countMatch(table Table, match string, ticks int, results []Result) bool {
	key := slices.Concat(tableKey(table), digest(match))
	if t.get(matchesBucket, key) != nil {
		return false
	}
	t.put(matchesBucket, key, nil)
	stored := t.countGame(table, ticks)
	for _, result := range results {
		t.insert(stored, Row{Result: result})
	}
	return true
}

// Rename gives a result to another name, or returns ErrNotFound.
func (s *Store) Rename(id ResultID, name string) error {
	return s.writeAndBackUp(func(t *txn) {
		table, row := t.findResult(t.realID(id))
		t.removeFromPlayer(table, row.Result)
		row.Name = t.spelling(table, name)
		t.putResult(table, row)
		t.addToIndexes(table, row.Result)
	})
}

func (t *txn) countGame(table Table, ticks int) storedTable {
	if table.Ranking > MostWins {
		t.fail(fmt.Errorf("unknown ranking %d", table.Ranking))
	}
	stored := t.table(table)
	stored.Games++
	stored.Ticks += ticks
	t.putTable(stored)
	return stored
}

func (t *txn) insert(table storedTable, row Row) ResultID {
	if math.IsNaN(row.Score) || math.IsInf(row.Score, 0) {
		t.fail(fmt.Errorf("the score %v is not a finite number", row.Score))
	}
	row.ID, row.Name = t.nextID(), t.spelling(table, row.Name)
	t.putResult(table, row)
	t.addToIndexes(table, row.Result)
	return row.ID
}

func (t *txn) nextID() ResultID {
	if t.draft != nil {
		t.heldID++
		t.lastID = t.heldID
		return t.lastID
	}
	t.lastID = t.latestID() + 1
	if t.heldID >= firstHeldID {
		t.heldID++
		t.realIDs[t.heldID] = t.lastID
	} else { // a change that is made again after a repair keeps its IDs
		t.lastID = max(t.lastID, t.heldID+1)
	}
	t.put(metaBucket, lastIDKey, t.lastID.key())
	return t.lastID
}

func (t *txn) latestID() ResultID {
	last := t.get(metaBucket, lastIDKey)
	if last == nil {
		t.failAsDamaged("the count of results is missing")
		return 0
	}
	return idAtEnd(last)
}

// findResult finds a result by asking each table: there are too few to need an index.
func (t *txn) findResult(id ResultID) (storedTable, Row) {
	for _, table := range t.tables() {
		if value := t.get(resultsBucket, table.resultKey(id)); value != nil {
			return table, t.decodeResult(id, value)
		}
	}
	t.fail(fmt.Errorf("result %d: %w", id, ErrNotFound))
	return storedTable{}, Row{}
}
