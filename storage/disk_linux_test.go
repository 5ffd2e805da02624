package storage

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

const ownDiskVar = "GRIDCADE_TEST_OWN_DISK"

// onOwnDisk runs test again in a child with its own mount namespace, on a store in
// a file system of 1 MB. Unlike permissions, its limits bind root too.
func onOwnDisk(t *testing.T, test func(s *watched)) {
	if dir := os.Getenv(ownDiskVar); dir != "" {
		if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=1m"); err != nil {
			skipUnlessCI(t, "cannot mount a tmpfs: %v", err)
		}
		test(watch(dir))
		return
	}
	child := exec.CommandContext(t.Context(), must(os.Executable())(t), "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), ownDiskVar+"="+t.TempDir())
	child.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	output, err := child.CombinedOutput()
	if _, failed := errors.AsType[*exec.ExitError](err); failed {
		t.Fatalf("%s", output)
	} else if err != nil || strings.Contains(string(output), "--- SKIP") {
		skipUnlessCI(t, "cannot have a file system of our own: %v\n%s", err, output)
	}
}

// skipUnlessCI skips a test that the machine cannot run. CI must be able to, so there it fails.
func skipUnlessCI(t *testing.T, format string, args ...any) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf(format, args...)
	}
	t.Skipf(format, args...)
}

// fillDisk uses up all the space, until free is called.
func fillDisk(t *testing.T, dir string) (free func()) {
	ballast := filepath.Join(dir, "ballast")
	mentions(t, os.WriteFile(ballast, make([]byte, 1<<20+1), 0o600), "no space")
	return func() { check(t, os.Remove(ballast)) }
}

func remountReadOnly(t *testing.T, dir string) {
	check(t, syscall.Mount("", dir, "", syscall.MS_REMOUNT|syscall.MS_BIND|syscall.MS_RDONLY, ""))
}

func TestFullDisk(t *testing.T) {
	onOwnDisk(t, func(s *watched) {
		free := fillDisk(t, s.dir)
		mentions(t, errorOf(s.Add(classic, scored("Lost", 9), nil)), "is full")
		equal(t, "top", must(s.Top(classic))(t), nil)
		free()

		must(s.Add(classic, scored("Ann", 1), nil))(t)
		free = fillDisk(t, s.dir)
		mentions(t, errorOf(s.Add(classic, scored("Lost", 9), make([]byte, 100_000))), "is full")
		equal(t, "top", summary(must(s.Top(classic))(t)), []string{"Ann 1"})
		free()

		must(s.Add(classic, scored("Bo", 2), nil))(t)
		equal(t, "top", summary(must(s.Top(classic))(t)), []string{"Bo 2", "Ann 1"})
		equal(t, "notices", s.notices, nil)
	})
}

func TestDamageOnAFullDiskIsRepairedLater(t *testing.T) {
	onOwnDisk(t, func(s *watched) {
		must(s.Add(classic, scored("Ann", 1), nil))(t)
		writeFile(t, s.main.path, []byte("garbage"))
		free := fillDisk(t, s.dir)
		equal(t, "top", summary(must(s.Top(classic))(t)), []string{"Ann 1"})
		mentions(t, errorOf(s.Add(classic, scored("Lost", 9), nil)), "is full")
		free()

		equal(t, "top", summary(must(s.Top(classic))(t)), []string{"Ann 1"})
		equal(t, "notices", len(s.notices), 1)
	})
}

func TestReadOnlyFolder(t *testing.T) {
	onOwnDisk(t, func(s *watched) {
		must(s.Add(classic, scored("Ann", 1), nil))(t)
		backedUp, wrecked := New(subdir(t, s.dir), nil), New(subdir(t, s.dir), nil)
		writeFile(t, backedUp.backup.path, sample(t))
		writeFile(t, backedUp.main.path, []byte("garbage"))
		writeFile(t, wrecked.main.path, []byte("garbage"))
		remountReadOnly(t, s.dir)

		equal(t, "top", summary(must(s.Top(classic))(t)), []string{"Ann 1"})
		mentions(t, errorOf(s.Add(classic, scored("Bo", 2), nil)), s.dir+" cannot be written: read-only file system")
		mentions(t, New(filepath.Join(s.dir, "new"), nil).PutSetting("a", []byte("1")), "cannot be written")
		equal(t, "notices", s.notices, nil)

		equal(t, "rows from the backup", len(must(backedUp.Top(classic))(t)), 10)
		mentions(t, errorOf(wrecked.Top(classic)), "damaged and cannot be repaired")
	})
}

func TestAResultThatMetAFullDiskIsSavedWhenThereIsRoom(t *testing.T) {
	onOwnDisk(t, func(s *watched) {
		s.HoldUnsaved()
		must(s.Add(classic, scored("Ann", 1), nil))(t)
		free := fillDisk(t, s.dir)
		mentions(t, errorOf(s.Add(classic, scored("Bo", 9), make([]byte, 100_000))), "is full")
		equal(t, "top", summary(must(s.Top(classic))(t)), []string{"Bo 9", "Ann 1"})

		free()
		must(s.SaveHeld())(t)
		equal(t, "on the disk", summary(must(New(s.dir, nil).Top(classic))(t)), []string{"Bo 9", "Ann 1"})
	})
}
