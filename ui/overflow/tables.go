package overflow

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/library"
	"gridcade/games/overflow/worlds"
	"gridcade/games/replay"
	"gridcade/storage"
	"gridcade/ui/internal/background"
	"gridcade/ui/internal/say"
)

const (
	// gentleSuffix ends the name of a gentle table. No file's name has a slash.
	gentleSuffix = "/gentle"
	// noMap names a table that stays empty, for the same reason.
	noMap = "/"
	// ownerKey, followed by a table's name, is the setting that holds its map's hash.
	ownerKey = "overflow.table."
)

func tableOf(name string) storage.Table {
	return storage.Table{Game: string(overflow.ID), Name: name, Ranking: storage.HighScore, Size: 10}
}

func tableAt(pace games.Pace, name string) storage.Table {
	if pace == games.Gentle {
		name += gentleSuffix
	}
	return tableOf(name)
}

func isBuiltIn(name string) bool { return slices.Contains(worlds.Names(), name) }

// tableNames makes the table of a player's map follow the map's content. A table
// has the name under which its map was first played, and if another map's table
// has that name, the start of the hash too. Any goroutine may use it.
type tableNames struct {
	library *library.Library

	mu     sync.Mutex
	owners map[string]string // each table's hash, by name; nil until the store has been read
}

// title says what a table is called on screen.
func (t *tableNames) title(table storage.Table) string {
	if table.Name == winsTable.Name {
		return say.Text("Matches")
	}
	if name, gentle := strings.CutSuffix(table.Name, gentleSuffix); gentle {
		return say.Text("%s (a map, at the gentle pace)", t.mapTitle(name))
	}
	return t.mapTitle(table.Name)
}

// mapTitle gives the plain name to the table of the map that has it today.
func (t *tableNames) mapTitle(table string) string {
	t.mu.Lock()
	hash := t.owners[table]
	t.mu.Unlock()
	if hash == "" {
		return table
	}
	name := strings.TrimSuffix(table, hashSuffix(hash))
	switch today, err := t.library.Locate(name, ""); {
	case err != nil:
		return table
	case today.SHA256 == hash:
		return name
	}
	return say.Text("%s (an earlier version of a map)", table)
}

func hashSuffix(hash string) string { return fmt.Sprintf(" #%.6s", hash) }

// ofGame returns the table for a game's options, whatever they call the map.
func (t *tableNames) ofGame(options overflow.Options) storage.Table {
	name, _ := t.find(options)
	return tableAt(options.Pace, name)
}

// ofMap is ofGame for options that were made from a loaded map. It reads no file.
func (t *tableNames) ofMap(options overflow.Options) storage.Table {
	name, _ := t.nameFor(options.Map, options.MapSHA256)
	return tableAt(options.Pace, name)
}

func (t *tableNames) find(options overflow.Options) (name, hash string) {
	hash = strings.ToLower(options.MapSHA256)
	if name, owned := t.nameFor(options.Map, hash); owned {
		return name, hash
	}
	here, _ := t.library.Locate(options.Map, hash) // The file may go in mid-game.
	hash = cmp.Or(here.SHA256, hash)
	name, _ = t.nameFor(cmp.Or(here.Name, options.Map), hash)
	return name, hash
}

func (t *tableNames) nameFor(mapName, hash string) (name string, owned bool) {
	if hash == "" {
		return mapName, isBuiltIn(mapName)
	}
	if name = mapName; isBuiltIn(name) || name == winsTable.Name {
		name += ".vox"
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.owners[name] == hash {
		return name, true
	}
	for _, other := range slices.Sorted(maps.Keys(t.owners)) {
		if t.owners[other] == hash {
			return other, true
		}
	}
	if t.owners == nil || t.owners[name] != "" {
		return name + hashSuffix(hash), false
	}
	return name, false
}

// claim ties a table to the map of a game that is beginning.
func (t *tableNames) claim(queue *background.Store, options overflow.Options) {
	name, hash := t.find(options)
	t.mu.Lock()
	defer t.mu.Unlock()
	if hash == "" || t.owners == nil || t.owners[name] == hash {
		return
	}
	t.owners[name] = hash
	queue.Save(func(store *storage.Store) error {
		value, err := json.Marshal(hash)
		return cmp.Or(err, store.PutSetting(ownerKey+name, value))
	})
}

// read learns whose each table is, and then calls done. If the store cannot be
// read, the score table says why.
func (t *tableNames) read(queue *background.Store, done func()) {
	background.Load(queue, func(store *storage.Store) (struct{}, error) {
		owners, err := readOwners(store)
		if err == nil {
			t.mu.Lock()
			defer t.mu.Unlock()
			maps.Copy(owners, t.owners) // claims that are still in the queue
			t.owners = owners
		}
		return struct{}{}, err
	}, func(struct{}, error) { done() })
}

func readOwners(store *storage.Store) (map[string]string, error) {
	settings, err := store.Settings()
	if err != nil {
		return nil, err
	}
	owners := map[string]string{}
	for key, value := range settings {
		var hash string
		if name, ok := strings.CutPrefix(key, ownerKey); ok && json.Unmarshal(value, &hash) == nil {
			owners[name] = hash
		}
	}
	tables, err := store.Tables()
	for _, table := range tables {
		name := strings.TrimSuffix(table.Name, gentleSuffix)
		if table.Game == string(overflow.ID) && owners[name] == "" && !isBuiltIn(name) && name != winsTable.Name {
			if hash := ownerByReplays(store, table); hash != "" {
				owners[name] = hash
			}
		}
	}
	return owners, err
}

// ownerByReplays is for a table that nothing has claimed, as version 1.0 stores
// them: it belongs to the map of its latest ranked game. With no replay to say
// which that is, it goes to the map of its name.
func ownerByReplays(store *storage.Store, table storage.Table) string {
	rows, _ := store.Top(table)
	slices.SortFunc(rows, func(a, b storage.Row) int { return cmp.Compare(b.ID, a.ID) })
	for _, row := range rows {
		data, _ := store.Replay(row.ID)
		if file, err := replay.Decode(data); err == nil {
			return strings.ToLower(mapOf(file).MapSHA256)
		}
	}
	return ""
}
