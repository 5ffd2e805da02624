package storage

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"testing"

	bolt "go.etcd.io/bbolt"
)

// fill plays the games that testdata/format1.db holds. They use every bucket, and
// make branches, overflow pages, inline buckets and free pages.
func fill(t tester, s *Store) {
	check(t, s.PutSetting("theme", []byte(`"dark"`)))
	check(t, s.SaveGame("overflow", bytes.Repeat([]byte("unfinished "), 600)))
	for i := range 120 {
		result := Result{
			Name:  []string{"Ann", "Bo", "ANN", "Zoë", "李"}[i%5],
			Score: float64(i*37%101) / 2, Level: i % 9, Ticks: 600 + i*13%50,
			Won: i%4 == 0, Ranked: i%7 != 0, At: noon.UTC().AddDate(0, 0, i),
		}
		must(s.Add([]Table{classic, sprint, snake}[i%3], result, fmt.Appendf(nil, "replay %d %200s", i, "")))(t)
	}
	winner := scored("Bo", 9)
	winner.Won = true
	check(t, s.AddMatch(wins, "first", []Result{scored("Ann", 3), winner}))
}

// contents is all that a store can be asked.
type contents struct {
	Settings  map[string]json.RawMessage
	Tables    []Table
	Rows      [][]Row
	Totals    []Totals
	Replays   map[ResultID]string
	Standing  Row
	SavedGame string
}

func readAll(t tester, s *Store) contents {
	t.Helper()
	c := contents{Settings: must(s.Settings())(t), Tables: must(s.Tables())(t), Replays: map[ResultID]string{}}
	for _, table := range c.Tables {
		history := must(s.History(table, 1000))(t)
		c.Rows = append(c.Rows, must(s.Top(table))(t), history)
		c.Totals = append(c.Totals, must(s.Totals(table))(t))
		for _, row := range history {
			if row.HasReplay {
				c.Replays[row.ID] = string(must(s.Replay(row.ID))(t))
			}
		}
	}
	c.Standing = must(s.Standing(snake, "zoë"))(t)
	c.SavedGame = string(must(s.SavedGame("overflow"))(t))
	return c
}

// sample returns a file of format 1. Never write it again: players have ones like it.
func sample(t tester) []byte {
	return must(os.ReadFile(filepath.Join("testdata", "format1.db")))(t)
}

func TestFormat1OpensWhole(t *testing.T) {
	old, fresh := watch(quickDir(t)), New(quickDir(t), nil)
	writeFile(t, old.main.path, sample(t))
	fill(t, fresh)
	got := readAll(t, old.Store)
	equal(t, "contents", got, readAll(t, fresh))
	equal(t, "tables", got.Tables, []Table{wins, snake, classic, sprint})
	equal(t, "wins", summary(got.Rows[0]), []string{"Bo 9", "Ann 3"})

	check(t, old.AddMatch(wins, "first", []Result{scored("Ann", 3)}))
	equal(t, "next ID", must(old.Add(snake, scored("ann", 99), nil))(t), 123)
	equal(t, "players", len(must(old.Top(snake))(t)), 4)
	equal(t, "notices", old.notices, nil)
}

// writeNewer writes a file that shares nothing with ours but the format record.
func writeNewer(t *testing.T, path string) {
	db := must(bolt.Open(path, 0o600, &bolt.Options{NoFreelistSync: true}))(t)
	check(t, db.Update(func(tx *bolt.Tx) error {
		nested := must(must(tx.CreateBucket([]byte("results")))(t).CreateBucket([]byte("nested")))(t)
		check(t, nested.Put([]byte("no"), []byte("checksum")))
		return must(tx.CreateBucket([]byte("meta")))(t).Put(formatKey, withChecksum(formatKey, []byte("2")))
	}))
	check(t, db.Close())
}

// databases returns the bytes of every file in dir but the locks.
func databases(t tester, dir string) map[string]string {
	files := map[string]string{}
	for _, path := range must(filepath.Glob(filepath.Join(dir, "*.db*")))(t) {
		files[filepath.Base(path)] = string(must(os.ReadFile(path))(t))
	}
	return files
}

func TestNewerFormatIsLeftUntouched(t *testing.T) {
	for name, arrange := range map[string]func(*testing.T, *Store){
		"alone": func(t *testing.T, s *Store) { writeNewer(t, s.main.path) },
		"beside an old backup": func(t *testing.T, s *Store) {
			writeNewer(t, s.main.path)
			writeFile(t, s.backup.path, sample(t))
		},
		"only as the backup": func(t *testing.T, s *Store) { writeNewer(t, s.backup.path) },
		"as the backup of a damaged file": func(t *testing.T, s *Store) {
			writeNewer(t, s.backup.path)
			writeFile(t, s.main.path, []byte("garbage"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := watch(t.TempDir())
			arrange(t, s.Store)
			before := databases(t, s.dir)
			for _, err := range []error{
				errorOf(s.Settings()), errorOf(s.Top(classic)), errorOf(s.Standing(snake, "Ann")), errorOf(s.Replay(1)),
				errorOf(s.Add(classic, scored("Ann", 1), nil)), s.Clear(classic), s.PutSetting("a", []byte("1")),
			} {
				equal(t, "error", err, ErrNewerFormat)
			}
			equal(t, "files are unchanged", maps.Equal(databases(t, s.dir), before), true)
			equal(t, "notices", s.notices, nil)
		})
	}
}

func TestNewerBackupIsNotRenewed(t *testing.T) {
	s := New(t.TempDir(), nil)
	writeFile(t, s.main.path, sample(t))
	writeNewer(t, s.backup.path)
	before := must(os.ReadFile(s.backup.path))(t)
	must(s.Add(classic, scored("Ann", 1), nil))(t)
	equal(t, "the backup is unchanged", bytes.Equal(must(os.ReadFile(s.backup.path))(t), before), true)
}
