package storage

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"gridcade/storage/internal/pages"
)

const samplePageSize = 4096

// sampleStore holds testdata/format1.db, to be damaged again and again.
type sampleStore struct {
	parent string
	file   []byte
	whole  contents
	free   []bool // by page, up to the last that the file uses
}

func newSampleStore(t *testing.T) sampleStore {
	v := sampleStore{parent: quickDir(t), file: sample(t)}
	s := New(subdir(t, v.parent), nil)
	writeFile(t, s.main.path, v.file)
	v.whole = readAll(t, s)
	check(t, s.main.update(func(x *txn) {
		for id := range int(x.tx.Size() / samplePageSize) {
			v.free = append(v.free, must(x.tx.Page(id))(t).Type == "free")
		}
	}))
	return v
}

// survive has a store whose file is now damaged be read, written, and read again.
// It returns whether the file was set aside.
func (v sampleStore) survive(t *testing.T, what string, damaged []byte, readFirst bool) bool {
	t.Helper()
	s := watch(subdir(t, v.parent))
	defer func() { check(t, os.RemoveAll(s.dir)) }()
	writeFile(t, s.main.path, damaged)
	writeFile(t, s.backup.path, v.file)
	if readFirst {
		equal(t, what+": contents", readAll(t, s.Store), v.whole)
	}
	check(t, s.Rename(1, "Ann")) // changes nothing, but renews the backup
	check(t, s.backup.verify())
	if !readFirst {
		equal(t, what+": contents", readAll(t, s.Store), v.whole)
	}
	if len(s.notices) == 0 {
		return false
	}
	notice := s.notices[0]
	if len(s.notices) != 1 || !notice.Restored || len(notice.Kept) != 1 || !strings.Contains(notice.String(), notice.Kept[0]) {
		t.Fatalf("%s: notices %#v", what, s.notices)
	}
	equal(t, what+": the damaged file is kept", bytes.Equal(must(os.ReadFile(notice.Kept[0]))(t), damaged), true)
	return true
}

func TestCutShort(t *testing.T) {
	v := newSampleStore(t)
	sizes := []int{1, 50, 100}
	for page := range v.free {
		sizes = append(sizes, page*samplePageSize+page%2*(samplePageSize-1))
	}
	for i, size := range sizes {
		what := fmt.Sprint("cut to ", size)
		equal(t, what+": noticed", v.survive(t, what, v.file[:size], i%3 != 0), true)
	}
}

func TestEveryPageOverwritten(t *testing.T) {
	v := newSampleStore(t)
	noise := make([]byte, samplePageSize)
	must(rand.NewChaCha8([32]byte{}).Read(noise))(t)
	for page, free := range v.free {
		start, next := page*samplePageSize, (page+1)%len(v.free)*samplePageSize
		for i, filling := range [][]byte{
			make([]byte, samplePageSize), bytes.Repeat([]byte{0xff}, samplePageSize), noise, v.file[next : next+samplePageSize],
		} {
			damaged := slices.Clone(v.file)
			copy(damaged[start:], filling)
			if what := fmt.Sprintf("page %d, filling %d", page, i); !bytes.Equal(damaged, v.file) {
				equal(t, what+": noticed", v.survive(t, what, damaged, (page+i)%2 == 0), !free)
			}
		}
	}
}

// A large file is checked only where a write goes, so its backup must find the rest.
func TestDamageAnywhereInALargeFileLosesNoNewResult(t *testing.T) {
	v := newSampleStore(t)
	sound := New(subdir(t, v.parent), nil)
	writeFile(t, sound.main.path, v.file)
	before := must(sound.Totals(snake))(t).Games
	large := append(slices.Clone(v.file), make([]byte, checkedWhole)...)
	for page, free := range v.free {
		s := watch(subdir(t, v.parent))
		s.DeferBackups()
		damaged := slices.Clone(large)
		copy(damaged[page*samplePageSize:], bytes.Repeat([]byte{byte(page)}, samplePageSize))
		writeFile(t, s.main.path, damaged)
		writeFile(t, s.backup.path, v.file)

		id := must(s.Add(snake, scored("Ann", 1e9), []byte("new")))(t)
		s.BackUp()
		check(t, errors.Join(s.main.verify(), s.backup.verify()))
		what := fmt.Sprint("page ", page)
		equal(t, what+": noticed", len(s.notices) == 1, !free)
		check(t, os.Remove(s.main.path))
		equal(t, what+": the best in the backup", must(s.Top(snake))(t)[0].ID, id)
		equal(t, what+": games", must(s.Totals(snake))(t).Games, before+1)
		check(t, os.RemoveAll(s.dir))
	}
}

func TestRottenValueIsNeverShown(t *testing.T) {
	v := newSampleStore(t)
	for _, text := range []string{`"dark"`, "unfinished", "replay 119", "Zoë", "Classic"} {
		rotten := []byte(text)
		rotten[1] ^= 4
		equal(t, text+": noticed", v.survive(t, text, bytes.ReplaceAll(v.file, []byte(text), rotten), true), true)
	}
}

// FuzzDamage changes one byte. The seeds cover the start of each page, where the
// counts, sizes and pointers are that would crash or trap bbolt.
func FuzzDamage(f *testing.F) {
	file, parent := sample(f), quickDir(f)
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		f.Add(uint(random.IntN(len(file)/samplePageSize)*samplePageSize+random.IntN(48)), byte(1)<<random.IntN(8))
	}
	sound := New(subdir(f, parent), nil)
	writeFile(f, sound.main.path, file)
	want := dump(f, sound.main)
	f.Fuzz(func(t *testing.T, offset uint, flip byte) {
		s := New(subdir(t, parent), nil)
		defer func() { check(t, os.RemoveAll(s.dir)) }()
		damaged := slices.Clone(file)
		damaged[offset%uint(len(file))] ^= flip
		writeFile(t, s.main.path, damaged)
		writeFile(t, s.backup.path, file)
		must(s.Top(snake))(t)
		must(s.History(classic, 1000))(t)
		check(t, s.Rename(1, "Ann"))
		equal(t, "the records are whole", slices.Equal(dump(t, s.backup), want), true)
	})
}

// dump lists every record as bbolt itself reads it.
func dump(t tester, file dbFile) (records []string) {
	check(t, file.view(func(x *txn) {
		x.fail(x.tx.ForEach(func(name []byte, b *bolt.Bucket) error {
			return b.ForEach(func(key, value []byte) error {
				records = append(records, string(slices.Concat(name, key, value)))
				return nil
			})
		}))
	}))
	return records
}

func TestBranchThatPointsToItself(t *testing.T) {
	v := newSampleStore(t)
	const kindAt, firstChildAt, branch = 8, 24, 1
	branches := 0
	for page, free := range v.free {
		if start := page * samplePageSize; !free && v.file[start+kindAt] == branch {
			damaged := slices.Clone(v.file)
			copy(damaged[start+firstChildAt:], v.file[start:start+8])
			equal(t, "noticed", v.survive(t, fmt.Sprint("page ", page), damaged, true), true)
			branches++
		}
	}
	equal(t, "the sample has branches", branches > 0, true)
}

func TestFileCutShortDuringATransaction(t *testing.T) {
	for _, transact := range []func(dbFile, func(*txn)) error{dbFile.view, dbFile.update} {
		s := New(t.TempDir(), nil)
		writeFile(t, s.main.path, sample(t))
		var refused error
		err := transact(s.main, func(x *txn) {
			refused = os.Truncate(s.main.path, 2*samplePageSize)
			x.tx.Bucket([]byte(resultsBucket)).Cursor().First()
		})
		if refused != nil && runtime.GOOS == "windows" {
			t.Skip("Windows keeps a mapped file from being cut:", refused)
		}
		check(t, refused)
		equal(t, "the fault is damage", errors.Is(err, pages.ErrDamaged), true)
		must(s.Add(classic, scored("Ann", 1), nil))(t)
	}
}
