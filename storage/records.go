package storage

import (
	"encoding/binary"
	"slices"
	"time"
)

// A record is one of these structs, big-endian, followed by any text.
type (
	tableRecord struct {
		Ranking            Ranking
		Size, Games, Ticks int64
		GameLength         uint32 // the text is the game, then the table's name
	}
	resultRecord struct {
		Score                  float64
		Level, Ticks, Seconds  int64
		Nanoseconds            int32
		Won, Ranked, HasReplay bool
	}
	playerRecord struct {
		Shown       ResultID // the result that stands for the player in the table
		Wins, Games int64
	}
)

type record interface {
	tableRecord | resultRecord | playerRecord
}

func encode[R record](t *txn, fields R, text string) []byte {
	value, err := binary.Append(nil, binary.BigEndian, fields)
	t.fail(err)
	return append(value, text...)
}

func decode[R record](t *txn, value []byte) (fields R, text string) {
	size, err := binary.Decode(value, binary.BigEndian, &fields)
	if err != nil {
		t.failAsDamaged("a record is missing or short")
	}
	return fields, string(value[size:])
}

// storedTable is a table with what the file knows about it.
type storedTable struct {
	Table
	Totals
	key []byte
}

func tableKey(table Table) []byte {
	return digest(string(digest(table.Game)) + table.Name)
}

// table looks a table up. It keeps the ranking that its indexes were built for.
func (t *txn) table(table Table) storedTable {
	stored := storedTable{Table: table, key: tableKey(table)}
	if value := t.get(tablesBucket, stored.key); value != nil {
		stored = t.decodeTable(stored.key, value)
		stored.Size = table.Size
	}
	return stored
}

func (t *txn) tables() []storedTable {
	var tables []storedTable
	for key, value := range t.scan(tablesBucket, nil) {
		tables = append(tables, t.decodeTable(key, value))
	}
	return tables
}

func (t *txn) decodeTable(key, value []byte) storedTable {
	r, text := decode[tableRecord](t, value)
	return storedTable{
		Table:  Table{Game: text[:r.GameLength], Name: text[r.GameLength:], Ranking: r.Ranking, Size: int(r.Size)},
		Totals: Totals{Games: int(r.Games), Ticks: int(r.Ticks)},
		key:    key,
	}
}

func (t *txn) putTable(table storedTable) {
	t.put(tablesBucket, table.key, encode(t, tableRecord{
		Ranking: table.Ranking, Size: int64(table.Size),
		Games: int64(table.Games), Ticks: int64(table.Ticks),
		GameLength: uint32(len(table.Game)),
	}, table.Game+table.Name))
}

func (table storedTable) resultKey(id ResultID) []byte {
	return slices.Concat(table.key, id.key())
}

// result returns a result that an index points to.
func (t *txn) result(table storedTable, id ResultID) Row {
	return t.decodeResult(id, t.get(resultsBucket, table.resultKey(id)))
}

func (t *txn) decodeResult(id ResultID, value []byte) Row {
	r, name := decode[resultRecord](t, value)
	return Row{HasReplay: r.HasReplay, Result: Result{
		ID: id, Name: name, Score: r.Score, Level: int(r.Level), Ticks: int(r.Ticks),
		Won: r.Won, Ranked: r.Ranked, At: time.Unix(r.Seconds, int64(r.Nanoseconds)),
	}}
}

func (t *txn) putResult(table storedTable, row Row) {
	t.put(resultsBucket, table.resultKey(row.ID), encode(t, resultRecord{
		Score: row.Score, Level: int64(row.Level), Ticks: int64(row.Ticks),
		Seconds: row.At.Unix(), Nanoseconds: int32(row.At.Nanosecond()),
		Won: row.Won, Ranked: row.Ranked, HasReplay: row.HasReplay,
	}, row.Name))
}

// player returns a player's record, which is zero before their first ranked result.
func (t *txn) player(key []byte) playerRecord {
	value := t.get(playersBucket, key)
	if value == nil {
		return playerRecord{}
	}
	player, _ := decode[playerRecord](t, value)
	return player
}
