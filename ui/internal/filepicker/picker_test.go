package filepicker_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/storage"
	"gridcade/ui/internal/tally"
	"gridcade/ui/uitest"
)

// newHome gives the player a home folder that holds these files.
func newHome(t *testing.T, files ...string) string {
	t.Helper()
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for _, name := range files {
		path := filepath.Join(home, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return home
}

func TestAFileIsChosenByKeysOrByItsPath(t *testing.T) {
	home := newHome(t, "maps/Tree.VOX", "maps/notes.txt", "maps/.hidden.vox", "zoo.vox")
	tree := filepath.Join(home, "maps", "Tree.VOX")
	for name, choose := range map[string]func(*uitest.Arcade){
		"arrows": func(a *uitest.Arcade) {
			a.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn, fyne.KeyDown, fyne.KeyDown, fyne.KeyDown)
		},
		"a path":        func(a *uitest.Arcade) { a.Type("maps/Tree.VOX") },
		"from home":     func(a *uitest.Arcade) { a.Type("~/maps/Tree.VOX") },
		"a pasted path": func(a *uitest.Arcade) { a.Type(` "` + tree + `" `) },
	} {
		a, chosen := uitest.New(t, tally.Game()), ""
		a.Services().Files.Open("Add", ".vox", func(path string) { chosen = path })
		a.Settle()
		choose(a)
		if a.Press(fyne.KeyReturn); chosen != tree || !a.Services().Navigator.Attended() {
			t.Errorf("%s chose %q, and shows %s", name, chosen, a.Text())
		}
	}
}

func TestAMissingFileIsNamedAndEscCancels(t *testing.T) {
	newHome(t)
	a := uitest.New(t, tally.Game())
	a.Services().Files.Open("Add", ".vox", func(path string) { t.Errorf("chose %s", path) })
	a.Type("lost.vox")
	a.Press(fyne.KeyReturn)
	a.Expect("no file named lost.vox")
	if a.Press(fyne.KeyEscape); !a.Services().Navigator.Attended() {
		t.Error("the dialog is still open")
	}
}

func TestExportAsksBeforeReplacingAFile(t *testing.T) {
	const head = `{"format":1,"game":"tally","seed":1,"options":{},"ticks":0,`
	const recording, exported = head + `"inputs":[]}`, head + `"name":"Ada","at":"2027-01-15T08:00:00Z","inputs":[]}` + "\n"
	path := filepath.Join(newHome(t, "best.json"), "best.json")
	a := uitest.New(t, tally.Game())
	if _, err := a.Store.Add(tally.Table, storage.Result{Name: "Ada", Ranked: true, At: time.Unix(1_800_000_000, 5)}, []byte(recording)); err != nil {
		t.Fatal(err)
	}
	a.Click("Scores")
	a.Press(fyne.KeyReturn, fyne.KeyRight, fyne.KeyReturn)
	a.Type("best")

	for _, c := range []struct{ answer, want string }{{"Cancel", "old"}, {"Replace", exported}} {
		a.Press(fyne.KeyReturn)
		a.Click(c.answer)
		if data, err := os.ReadFile(path); string(data) != c.want {
			t.Fatalf("after %s the file holds %q, %v", c.answer, data, err)
		}
	}
	a.Expect("Saved as")
}

func TestTheEndOfAGameDoesNotLockADialog(t *testing.T) {
	want := filepath.Join(newHome(t, "zoo.vox"), "zoo.vox")
	a, chosen := uitest.New(t, tally.Game()), ""
	a.Services().Input.Lock()
	a.Services().Files.Open("Add", ".vox", func(path string) { chosen = path })
	a.Type("zoo")
	a.Services().Input.Lock()
	a.Type(".vox")
	if a.Press(fyne.KeyReturn); chosen != want {
		t.Errorf("chose %q, and shows %s", chosen, a.Text())
	}
}

func TestWithNoExtensionEveryFileIsOffered(t *testing.T) {
	newHome(t, "cold-clear", "bot.exe")
	a := uitest.New(t, tally.Game())
	a.Services().Files.Open("Choose", "", func(string) {})
	a.Settle()
	a.Expect("cold-clear", "bot.exe")
}
