package storage

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"time"
)

// Round is how one round of a match ended.
type Round struct {
	ID        ResultID // chosen by the store; Replay takes it
	Table     Table    // the MostWins table that it counts in, which names its game
	At        time.Time
	Ticks     int
	Seats     []Seat
	HasReplay bool // set by the store
}

// Seat is one of those who played a round. In a tie no seat has won.
type Seat struct {
	Name  string  `json:"name"`
	Bot   string  `json:"bot,omitempty"` // which bot, such as "hard"; empty for a person
	Won   bool    `json:"won,omitempty"`
	Score float64 `json:"score,omitempty"`
}

type roundRecord struct {
	At        time.Time `json:"at"`
	Ticks     int       `json:"ticks"`
	Seats     []Seat    `json:"seats"`
	HasReplay bool      `json:"replay,omitempty"`
}

// A round and its replay are in matchesBucket, under their table's key, so that a
// version of the app that knows no rounds still clears them with their table.
const (
	roundPart = iota
	roundReplayPart
)

func roundPrefix(table Table, part uint64) []byte {
	return slices.Concat(tableKey(table), encodeNumber(part))
}

func (r Round) key(part uint64) []byte { return slices.Concat(roundPrefix(r.Table, part), r.ID.key()) }

// AddRound stores a round, with its replay unless that is nil, and a result for
// each seat that is not a bot. The key is any text that names this round alone and
// is the same in every window: adding it to its table again changes nothing.
func (s *Store) AddRound(key string, round Round, replay []byte) error {
	if key == "" || len(round.Seats) == 0 || round.Table.Ranking != MostWins {
		return errors.New("a round needs a key, its seats and a table of wins")
	}
	var results []Result
	for _, seat := range round.Seats {
		if seat.Bot == "" {
			results = append(results, Result{
				Name: seat.Name, Score: seat.Score, Won: seat.Won, Ticks: round.Ticks, At: round.At, Ranked: true,
			})
		}
	}
	return s.writeAndBackUp(func(t *txn) {
		if !t.countMatch(round.Table, key, round.Ticks, results) {
			return
		}
		round.ID = t.nextID()
		record, err := json.Marshal(roundRecord{round.At, round.Ticks, round.Seats, replay != nil})
		t.fail(err)
		t.put(matchesBucket, round.key(roundPart), record)
		if replay != nil {
			t.put(matchesBucket, round.key(roundReplayPart), replay)
		}
		t.pruneRounds()
	})
}

// Rounds returns the last 20 rounds of all games, latest first. Any older ones
// that hold one of the last 20 replays follow.
func (s *Store) Rounds() ([]Round, error) { return read(s, (*txn).rounds) }

func (t *txn) rounds() []Round {
	var rounds []Round
	for _, table := range t.tables() {
		for key, value := range t.scan(matchesBucket, roundPrefix(table.Table, roundPart)) {
			var r roundRecord
			if json.Unmarshal(value, &r) != nil {
				t.failAsDamaged("a round cannot be read")
			}
			rounds = append(rounds, Round{idAtEnd(key), table.Table, r.At.Local(), r.Ticks, r.Seats, r.HasReplay})
		}
	}
	slices.SortFunc(rounds, func(a, b Round) int { return cmp.Compare(b.ID, a.ID) })
	return rounds
}

// pruneRounds drops the rounds that Rounds no longer returns. Their results stay.
func (t *txn) pruneRounds() {
	replays := 0
	for i, round := range t.rounds() {
		if round.HasReplay {
			replays++
		}
		if i >= recentReplays && (!round.HasReplay || replays > recentReplays) {
			t.delete(matchesBucket, round.key(roundPart))
			t.delete(matchesBucket, round.key(roundReplayPart))
		}
	}
}

// roundReplay finds a round's replay by asking each table, or returns nil.
func (t *txn) roundReplay(id ResultID) []byte {
	for _, table := range t.tables() {
		if replay := t.get(matchesBucket, Round{ID: id, Table: table.Table}.key(roundReplayPart)); replay != nil {
			return replay
		}
	}
	return nil
}
