package storage

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"time"
)

// Progress says how far a solo game is from having a result.
type Progress uint8

// The states of a solo game.
const (
	Finished  Progress = iota
	Kept               // it can be continued
	Abandoned          // it can only be watched
)

// Played is a solo game with a replay. An unfinished one has only the ID, Name,
// Score, Ticks and At of a result.
type Played struct {
	Result
	Table    Table
	Progress Progress
}

type unfinishedRecord struct {
	Game     string    `json:"game"`
	Table    string    `json:"table"`
	Ranking  Ranking   `json:"ranking"`
	Score    float64   `json:"score"`
	Name     string    `json:"name"`
	Ticks    int       `json:"ticks"`
	At       time.Time `json:"at"`
	Progress Progress  `json:"progress"`
}

// An unfinished game and its replay are in savedBucket, each under a prefix and the game's ID.
var unfinishedPrefix, unfinishedReplayPrefix = digest("/unfinished"), digest("/unfinished/replay")

// Keep stores an unfinished game in place of the one that its table keeps.
func (s *Store) Keep(table Table, soFar Result, replay []byte) error {
	return s.write(string(tableKey(table)), func(t *txn) {
		t.deleteUnfinished(table, Kept)
		soFar.ID = t.nextID()
		t.putUnfinished(Played{soFar, table, Kept})
		t.put(savedBucket, slices.Concat(unfinishedReplayPrefix, soFar.ID.key()), replay)
	})
}

// KeptReplay returns the replay of the game that a table keeps, or ErrNotFound.
func (s *Store) KeptReplay(table Table) ([]byte, error) {
	return s.readValue(func(t *txn) []byte {
		for _, game := range t.unfinishedOf(table, Kept) {
			return t.unfinishedReplay(game.ID)
		}
		return nil
	})
}

// KeptGames returns the game that each of a game's tables keeps, latest first.
func (s *Store) KeptGames(game string) ([]Played, error) {
	return read(s, func(t *txn) []Played {
		return slices.DeleteFunc(t.unfinished(), func(p Played) bool { return p.Table.Game != game || p.Progress != Kept })
	})
}

// Abandon ends the game that a table keeps, if any. It stays among the Recent.
func (s *Store) Abandon(table Table) error {
	if _, err := s.KeptReplay(table); errors.Is(err, ErrNotFound) {
		return nil
	}
	return s.write("", func(t *txn) {
		for _, game := range t.unfinishedOf(table, Kept) {
			game.Progress = Abandoned
			t.putUnfinished(game)
		}
		for i, game := range t.unfinished() {
			if i >= recentReplays && game.Progress == Abandoned {
				t.deleteGame(game.ID)
			}
		}
	})
}

// Recent returns the last 20 solo games, finished or not, latest first.
func (s *Store) Recent() ([]Played, error) {
	return read(s, func(t *txn) []Played {
		games, keys := t.unfinished(), t.keys(replaysBucket, nil)
		for _, key := range keys[max(0, len(keys)-recentReplays):] {
			table, row := t.findResult(idAtEnd(key))
			games = append(games, Played{row.Result, table.Table, Finished})
		}
		slices.SortFunc(games, latestFirst)
		return games[:min(len(games), recentReplays)]
	})
}

func latestFirst(a, b Played) int { return cmp.Compare(b.ID, a.ID) }

func (t *txn) unfinished() []Played {
	var games []Played
	for key, value := range t.scan(savedBucket, unfinishedPrefix) {
		var r unfinishedRecord
		if json.Unmarshal(value, &r) != nil {
			t.failAsDamaged("an unfinished game cannot be read")
		}
		soFar := Result{ID: idAtEnd(key), Name: r.Name, Score: r.Score, Ticks: r.Ticks, At: r.At.Local()}
		games = append(games, Played{soFar, Table{Game: r.Game, Name: r.Table, Ranking: r.Ranking}, r.Progress})
	}
	slices.Reverse(games)
	return games
}

func (t *txn) unfinishedOf(table Table, progress Progress) []Played {
	return slices.DeleteFunc(t.unfinished(), func(game Played) bool {
		return game.Table.Game != table.Game || game.Table.Name != table.Name || game.Progress != progress
	})
}

func (t *txn) unfinishedReplay(id ResultID) []byte {
	return t.get(savedBucket, slices.Concat(unfinishedReplayPrefix, id.key()))
}

func (t *txn) putUnfinished(game Played) {
	record, err := json.Marshal(unfinishedRecord{
		game.Table.Game, game.Table.Name, game.Table.Ranking, game.Score, game.Name, game.Ticks, game.At, game.Progress,
	})
	t.fail(err)
	t.put(savedBucket, slices.Concat(unfinishedPrefix, game.ID.key()), record)
}

func (t *txn) deleteUnfinished(table Table, progress Progress) {
	for _, game := range t.unfinishedOf(table, progress) {
		t.deleteGame(game.ID)
	}
}

func (t *txn) deleteGame(id ResultID) {
	t.delete(savedBucket, slices.Concat(unfinishedPrefix, id.key()))
	t.delete(savedBucket, slices.Concat(unfinishedReplayPrefix, id.key()))
}
