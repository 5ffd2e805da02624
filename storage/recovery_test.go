package storage

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestBackupFollowsEveryChangeToTheResults(t *testing.T) {
	s := watch(t.TempDir())
	lose := func(want ...string) {
		t.Helper()
		s.notices = nil
		check(t, os.Remove(s.main.path))
		equal(t, "top", summary(must(s.Top(wins))(t)), want)
		equal(t, "notices", s.notices, []Notice{{Restored: true}})
	}
	check(t, s.PutSetting("theme", []byte("1")))
	id := must(s.Add(wins, scored("Ann", 5), nil))(t)
	lose("Ann 5")
	check(t, s.Rename(id, "Bo"))
	lose("Bo 5")
	check(t, s.AddMatch(wins, "match", []Result{scored("Cy", 2)}))
	lose("Bo 5", "Cy 2")
	check(t, s.Clear(wins))
	lose()
}

// bbolt alone would answer from the other meta page, without the last result.
func TestDamagedMetaPageLosesNoResult(t *testing.T) {
	for page := range 2 {
		s := watch(t.TempDir())
		must(s.Add(classic, scored("Ann", 1), nil))(t)
		must(s.Add(classic, scored("Bo", 2), nil))(t)
		file := must(os.ReadFile(s.main.path))(t)
		clear(file[page*os.Getpagesize():][:100])
		writeFile(t, s.main.path, file)
		equal(t, "top", summary(must(s.Top(classic))(t)), []string{"Bo 2", "Ann 1"})
		equal(t, "notices", len(s.notices), 1)
	}
}

func TestDamageWithNoUsableBackupStartsAfresh(t *testing.T) {
	for _, files := range [][]string{{"gridcade.db"}, {"gridcade.backup.db"}, {"gridcade.db", "gridcade.backup.db"}} {
		s := watch(t.TempDir())
		for _, name := range files {
			writeFile(t, filepath.Join(s.dir, name), []byte("was "+name))
		}
		equal(t, "top", must(s.Top(classic))(t), nil)
		must(s.Add(classic, scored("Ann", 1), nil))(t)
		equal(t, "top", summary(must(s.Top(classic))(t)), []string{"Ann 1"})
		equal(t, "notices", len(s.notices), 1)
		notice := s.notices[0]
		equal(t, "restored", notice.Restored, false)
		for i, name := range files {
			equal(t, "kept", string(must(os.ReadFile(notice.Kept[i]))(t)), "was "+name)
			equal(t, "the notice names it", strings.Contains(notice.String(), notice.Kept[i]), true)
		}
	}
}

func TestEachDamagedFileKeepsItsOwnName(t *testing.T) {
	s := watch(t.TempDir())
	must(s.Add(classic, scored("Ann", 1), nil))(t)
	wrecks := []string{"", "second", "third"}
	for _, wreck := range wrecks {
		writeFile(t, s.main.path, []byte(wreck))
		must(s.Top(classic))(t)
	}
	for i, wreck := range wrecks {
		equal(t, "kept", string(must(os.ReadFile(s.notices[i].Kept[0]))(t)), wreck)
	}
}

func TestDamagedBackupIsRenewed(t *testing.T) {
	s := watch(t.TempDir())
	must(s.Add(classic, scored("Ann", 1), nil))(t)
	writeFile(t, s.backup.path, []byte("garbage"))
	must(s.Add(classic, scored("Bo", 2), nil))(t)
	check(t, s.backup.verify())
	equal(t, "notices", s.notices, nil)
}

func TestDamagedCopyNeverReplacesTheBackup(t *testing.T) {
	s := New(t.TempDir(), nil)
	file := sample(t)
	writeFile(t, s.backup.path, file)
	writeFile(t, s.main.path, []byte(strings.ReplaceAll(string(file), "replay 119", "replay 118")))
	mentions(t, s.renewBackup(), "checksum")
	equal(t, "the backup is unchanged", databases(t, s.dir)["gridcade.backup.db"] == string(file), true)
	equal(t, "files", len(databases(t, s.dir)), 2)
}

func TestResultIsSavedEvenIfTheBackupIsNot(t *testing.T) {
	s := New(t.TempDir(), nil)
	check(t, os.MkdirAll(filepath.Join(s.backup.path+".tmp", "in the way"), 0o700))
	must(s.Add(classic, scored("Ann", 1), nil))(t)
	equal(t, "the backup failed", s.backup.missing(), true)
	equal(t, "top", summary(must(s.Top(classic))(t)), []string{"Ann 1"})
}

func TestNotifyMayUseTheStore(t *testing.T) {
	var s *Store
	var seen []Table
	s = New(t.TempDir(), func(Notice) { seen = must(s.Tables())(t) })
	writeFile(t, s.backup.path, sample(t))
	must(s.Settings())(t)
	equal(t, "tables", len(seen), 4)
}

func TestFileInPlaceOfTheFolder(t *testing.T) {
	s := New(filepath.Join(t.TempDir(), "file"), nil)
	writeFile(t, s.dir, nil)
	equal(t, "top", must(s.Top(classic))(t), nil)
	mentions(t, errorOf(s.Add(classic, scored("Ann", 1), nil)), s.dir+" cannot be written")
}
