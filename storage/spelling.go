package storage

import "gridcade/internal/chars"

// spelling returns the name under which a player's results go into a table. A player's
// key is part of the format, and tells apart names that differ in invisible characters.
// So a name with no key of its own is given the spelling of the player that it reads as.
func (t *txn) spelling(table storedTable, name string) string {
	if !table.Ranking.perPlayer() || t.player(table.playerKey(name)).Games > 0 {
		return name
	}
	for key := range t.scan(ranksBucket, table.key) {
		if known := t.result(table, idAtEnd(key)).Name; chars.Same(known, name) {
			return known
		}
	}
	return name
}
