package library

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridcade/games/overflow/vox"
	"gridcade/games/overflow/vox/voxtest"
	"gridcade/games/overflow/worlds"
)

var write = voxtest.Write

func hash(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func expectOwnMaps(t *testing.T, l *Library, want ...string) {
	t.Helper()
	if got, err := l.Names(); err != nil || !slices.Equal(got, append(worlds.Names(), want...)) {
		t.Errorf("got %q, %v; want the built-in maps and %q", got, err, want)
	}
}

func expectCube(t *testing.T, l *Library, name, sha256 string, side int) {
	t.Helper()
	if m, err := l.Find(name, sha256, nil); err != nil || m.Terrain.Size().X != side {
		t.Errorf("%s: got %v, %v; want a cube of %d", name, m, err, side)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestNoFileHidesAnother(t *testing.T) {
	l := New(t.TempDir())
	write(t, l.folder, "Zoo.VOX", voxtest.Cube(3))
	write(t, l.folder, "rubik.vox", voxtest.Cube(4))
	write(t, l.folder, "broken.vox", voxtest.Cube(3)[:30])
	write(t, l.folder, "._Zoo.vox", nil)
	write(t, l.folder, "notes.txt", nil)

	expectOwnMaps(t, l, "broken", "rubik.vox", "Zoo")
	expectCube(t, l, "Zoo", "", 3)
	expectCube(t, l, "rubik", "", 20)
	expectCube(t, l, "rubik.vox", "", 4)
	expectCube(t, l, "rubik", hash(voxtest.Cube(4)), 4)
	_, err := l.Load("broken", nil)
	expectError(t, err, "broken.vox: the file is cut short")
}

func TestANameCannotLeaveTheFolder(t *testing.T) {
	outer := t.TempDir()
	write(t, outer, "secret.vox", voxtest.Cube(3))
	for _, name := range []string{"../secret", `..\secret`, filepath.Join(outer, "secret"), "", "."} {
		_, err := New(outer).Find(name, hash(voxtest.Cube(3)), nil)
		expectError(t, err, "is missing")
	}
}

func TestAddNeverOverwrites(t *testing.T) {
	source, l := t.TempDir(), New(filepath.Join(t.TempDir(), "new"))
	for _, step := range []struct {
		file string
		side int
		want string
	}{
		{"château.vox", 3, "château"},
		{"château.vox", 4, "château (2)"},
		{"château.VOX", 3, "château"},
		{"château.vox", 4, "château (2)"},
		{"rubik.vox", 5, "rubik (2)"},
	} {
		data := voxtest.Cube(step.side)
		m, err := l.Add(write(t, source, step.file, data), nil)
		if err != nil || m.Name != step.want || m.SHA256 != hash(data) {
			t.Fatalf("%v: got %v, %v", step, m, err)
		}
		if kept, err := os.ReadFile(filepath.Join(l.folder, m.Name+".vox")); err != nil || !bytes.Equal(kept, data) {
			t.Fatalf("%v: the copy differs: %v", step, err)
		}
	}
	expectOwnMaps(t, l, "château", "château (2)", "rubik (2)")
	expectCube(t, l, "château", hash(voxtest.Cube(3)), 3)
	expectCube(t, l, "château", strings.ToUpper(hash(voxtest.Cube(4))), 4)
}

func TestAddRefuses(t *testing.T) {
	source, l := t.TempDir(), New(t.TempDir())
	huge := write(t, source, "huge.vox", nil)
	if err := os.Truncate(huge, vox.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		write(t, source, "a.vox", []byte("hello")): "a.vox: not a MagicaVoxel file",
		filepath.Join(source, "gone.vox"):          "gone.vox: ",
		source:                                     "not a file",
		huge:                                       "huge.vox: the file is larger than 128 MB",
	} {
		_, err := l.Add(path, nil)
		expectError(t, err, want)
	}
	expectOwnMaps(t, l)

	good := write(t, source, "good.vox", voxtest.Cube(3))
	_, err := New(good).Add(good, nil)
	expectError(t, err, "cannot copy the map to its folder")
}

func TestAMapIsReadAgainOnlyWhenItChanges(t *testing.T) {
	l := New(t.TempDir())
	write(t, l.folder, "mine.vox", voxtest.Cube(3))
	first, err := l.Load("mine", nil)
	if again, _ := l.Load("mine", nil); err != nil || again.Terrain != first.Terrain {
		t.Errorf("an unchanged map was read twice (%v)", err)
	}
	write(t, l.folder, "mine.vox", voxtest.Cube(4))
	expectCube(t, l, "mine", "", 4)
	_, err = l.Find("mine", first.SHA256, nil)
	expectError(t, err, `the map "mine" has changed`)
}

func TestAHashIsFoundUnderAnyName(t *testing.T) {
	l := New(t.TempDir())
	write(t, l.folder, "broken.vox", []byte("hello"))
	write(t, l.folder, "myworld.vox", voxtest.Cube(3))
	write(t, l.folder, "other.vox", voxtest.Cube(4))
	for _, name := range []string{"myworld (2)", "other", "rubik", "broken", ""} {
		if m, err := l.Find(name, hash(voxtest.Cube(3)), nil); err != nil || m.Name != "myworld" {
			t.Errorf("%q: got %v, %v", name, m, err)
		}
	}
}

func TestANameIsTakenAsItIsTyped(t *testing.T) {
	l := New(t.TempDir())
	write(t, l.folder, "Oasis.vox", voxtest.Cube(3))
	write(t, l.folder, "cha\u0302teau.vox", voxtest.Cube(4))
	for name, side := range map[string]int{"Rubik": 20, "RUBIK": 20, "Oasis": 3, "oasis": 23, "Château": 4, "château.vox": 4} {
		expectCube(t, l, name, "", side)
	}
	_, err := l.Load("rubick", nil)
	expectError(t, err, "or name one of rubik, daisyhill, beacon")
}

func TestReplaceAndRemove(t *testing.T) {
	source, l := t.TempDir(), New(t.TempDir())
	for file, name := range map[string]string{"mine.vox": "mine", "rubik.vox": "rubik (2)"} {
		path := write(t, source, file, voxtest.Cube(3))
		if _, err := l.Add(path, nil); err != nil || l.Replaces(path) != "" {
			t.Fatalf("the same file replaces %q (%v)", l.Replaces(path), err)
		}
		_, err := l.Replace(name, write(t, source, file, []byte("hello")), nil)
		expectError(t, err, "not a MagicaVoxel file")
		expectCube(t, l, name, "", 3)

		if got := l.Replaces(write(t, source, file, voxtest.Cube(4))); got != name {
			t.Fatalf("a changed %s replaces %q", file, got)
		}
		if _, err := l.Replace(name, path, nil); err != nil {
			t.Fatal(err)
		}
		expectCube(t, l, name, "", 4)
		expectOwnMaps(t, l, name)
		if err := l.Remove(name); err != nil {
			t.Fatal(err)
		}
	}
	if left, err := os.ReadDir(l.folder); err != nil || len(left) > 0 {
		t.Errorf("the folder holds %v (%v)", left, err)
	}
	expectError(t, l.Remove("rubik"), "no map of your own")
}

func TestAMapIsCopiedBesideAReplayAndFoundThere(t *testing.T) {
	mine, friends, folder := New(t.TempDir()), New(t.TempDir()), t.TempDir()
	write(t, mine.folder, "castle.vox", voxtest.Cube(3))
	write(t, folder, "castle.vox", voxtest.Cube(4))
	castle, err := mine.Locate("castle", "")
	if err != nil || castle.IsIn(folder) {
		t.Fatalf("%v is there already (%v)", castle, err)
	}
	if path, err := castle.CopyTo(folder); err != nil || filepath.Base(path) != "castle (2).vox" || !castle.IsIn(folder) {
		t.Fatalf("copied to %s: %v", path, err)
	}
	friends.LookBeside(filepath.Join(folder, "replay.json"))
	expectCube(t, friends, "castle", castle.SHA256, 3)
	_, err = friends.Load("castle", nil) // a name alone could be any file
	expectError(t, err, "is missing")
}

func TestOnlyAChangedFileOfTheSameNameReplaces(t *testing.T) {
	l := New(t.TempDir())
	for name, side := range map[string]int{"mine.vox": 3, "mine (2).vox": 4, "other.vox": 5} {
		write(t, l.folder, name, voxtest.Cube(side))
	}
	for side, want := range map[int]string{3: "", 4: "", 5: "mine", 6: "mine"} {
		if got := l.Replaces(write(t, t.TempDir(), "mine.vox", voxtest.Cube(side))); got != want {
			t.Errorf("a cube of %d replaces %q, want %q", side, got, want)
		}
	}
}
