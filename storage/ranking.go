package storage

import (
	"math"
	"slices"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Ranking is how a table orders its rows. Of two equals the earlier ranks higher.
type Ranking uint8

// The rankings. In the last two, names that read alike are one player.
const (
	HighScore     Ranking = iota // highest Score first
	FastestTime                  // fewest Ticks first
	BestPerPlayer                // each player once, with their highest Score
	MostWins                     // each player once: most wins first, then fewest games
)

func (r Ranking) perPlayer() bool { return r == BestPerPlayer || r == MostWins }

// merit is the part of a key that sorts the better row first.
func (r Ranking) merit(row Row) []byte {
	switch r {
	case FastestTime:
		return encodeNumber(uint64(row.Ticks) ^ signBit)
	case MostWins:
		return slices.Concat(encodeNumber(^uint64(row.Wins)), encodeNumber(uint64(row.Games)))
	default:
		return descending(row.Score)
	}
}

const signBit = 1 << 63

// descending encodes a score so that higher ones sort first. A float's bits grow
// with its magnitude, so those of a positive score are inverted.
func descending(score float64) []byte {
	if score < 0 {
		return encodeNumber(math.Float64bits(score))
	}
	return encodeNumber(^(math.Float64bits(score) | signBit))
}

func (table storedTable) rankKey(row Row) []byte {
	return slices.Concat(table.key, table.Ranking.merit(row), row.ID.key())
}

func (table storedTable) playerKey(name string) []byte {
	folded := norm.NFD.String(cases.Fold().String(norm.NFD.String(name)))
	return slices.Concat(table.key, digest(folded))
}

// entryKey sorts one player's results so that the one to show comes first: the
// best, or in a table of wins the latest.
func (table storedTable) entryKey(result Result) []byte {
	order := descending(result.Score)
	if table.Ranking == MostWins {
		order = encodeNumber(^uint64(result.ID))
	}
	return slices.Concat(table.playerKey(result.Name), order, result.ID.key())
}

// addToIndexes adds a stored result to its table's indexes.
func (t *txn) addToIndexes(table storedTable, result Result) {
	switch {
	case !result.Ranked:
	case table.Ranking.perPlayer():
		t.put(entriesBucket, table.entryKey(result), nil)
		t.updatePlayer(table, result, +1)
	default:
		t.put(ranksBucket, table.rankKey(Row{Result: result}), nil)
	}
}

// removeFromPlayer takes a result from the player whose name it has.
func (t *txn) removeFromPlayer(table storedTable, result Result) {
	if result.Ranked && table.Ranking.perPlayer() {
		t.delete(entriesBucket, table.entryKey(result))
		t.updatePlayer(table, result, -1)
	}
}

// updatePlayer recounts a player's games and wins, and moves their row, after they
// have gained (+1) or lost (-1) a result.
func (t *txn) updatePlayer(table storedTable, result Result, change int64) {
	key := table.playerKey(result.Name)
	player := t.player(key)
	if player.Games > 0 {
		t.delete(ranksBucket, table.rankKey(t.playerRow(table, player)))
	}
	player.Games += change
	if result.Won {
		player.Wins += change
	}
	if player.Games == 0 {
		t.delete(playersBucket, key)
		return
	}
	for entry := range t.scan(entriesBucket, key) {
		player.Shown = idAtEnd(entry)
		break
	}
	t.put(playersBucket, key, encode(t, player, ""))
	t.put(ranksBucket, table.rankKey(t.playerRow(table, player)), nil)
}

func (t *txn) playerRow(table storedTable, player playerRecord) Row {
	row := t.result(table, player.Shown)
	if table.Ranking == MostWins {
		row.Wins, row.Games = int(player.Wins), int(player.Games)
	}
	return row
}
