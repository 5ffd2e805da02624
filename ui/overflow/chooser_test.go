package overflow

import (
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/overflow"
	"gridcade/games/overflow/vox/voxtest"
	"gridcade/storage"
	"gridcade/ui/internal/screen"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

// arcade is the app with Snake Overflow alone.
type arcade struct {
	*uitest.Arcade
	t *testing.T
}

// openTiny opens the chooser on a player's map that is quick to draw.
func openTiny(t *testing.T) arcade {
	t.Helper()
	dir := t.TempDir()
	voxtest.Write(t, filepath.Join(dir, "maps"), "tiny.vox", voxtest.Cube(4))
	a := arcade{uitest.NewIn(t, dir, Game(dir)), t}
	lastMap.Set(a.Services().Prefs, "tiny")
	a.Open(overflow.ID)
	a.Settle()
	return a
}

func (a arcade) screen() screen.Screen { return a.Services().Navigator.Current() }

func (a arcade) chooser() *chooser {
	a.t.Helper()
	c, ok := a.screen().(*chooser)
	if !ok {
		a.t.Fatalf("showing %T, not the maps", a.screen())
	}
	return c
}

func (a arcade) expectNot(text string) {
	a.t.Helper()
	if a.Shows(text) {
		a.t.Fatalf("%q is showing in %s", text, a.Text())
	}
}

// redraws reports whether the picture changes over a second.
func (a arcade) redraws() bool {
	camera := uitest.Find[*viewport](a.Arcade).camera
	camera.Draw(16, 12)
	a.Pass(time.Second)
	return camera.Advance(0)
}

func TestBrowsingGoesRoundAndPastABrokenMap(t *testing.T) {
	a := openTiny(t)
	a.Expect("tiny", "Map 9 of 9", "96 faces")
	voxtest.Write(t, filepath.Join(a.DataDir, "maps"), "broken.vox", []byte("hello"))

	a.Press(fyne.KeyRight)
	a.Expect("rubik", "Map 1 of 10")
	a.Press(fyne.KeyLeft, fyne.KeyLeft, fyne.KeyReturn)
	a.Expect("This map cannot be used", "broken.vox: not a MagicaVoxel file")

	a.Press(fyne.KeyRight)
	a.expectNot("cannot be used")
}

func TestPlayWaitsForAMapThatIsStillLoading(t *testing.T) {
	a := openTiny(t)
	c := a.chooser()
	c.browse(1)
	c.play()
	a.Frame(100 * time.Millisecond)
	a.expectNot("Loading the map")
	a.Frame(100 * time.Millisecond)
	a.Frame(100 * time.Millisecond)
	a.Expect("Loading the map")
	if a.Settle(); a.game().Options.Map != "rubik" {
		t.Errorf("playing %+v", a.game().Options)
	}
}

func TestDroppingAMapAddsAndShowsIt(t *testing.T) {
	a := openTiny(t)
	a.ShowLauncher()
	a.OpenFile(voxtest.Write(t, t.TempDir(), "tiny.VOX", voxtest.Cube(3)))
	a.Settle()
	a.Expect("Replace the map?")
	a.Press(fyne.KeyReturn)
	a.Expect("tiny (2)", "Map 10 of 10", "54 faces")

	a.OpenFile(voxtest.Write(t, t.TempDir(), "cut.vox", voxtest.Cube(3)[:40]))
	a.Settle()
	a.Expect("The map cannot be added", "cut.vox: the file is cut short")
	a.Press(fyne.KeyEscape)
	a.Expect("tiny (2)", "Map 10 of 10")
}

func TestAMapThatHasGoneGivesWayToTheDefault(t *testing.T) {
	a := openTiny(t)
	lastMap.Set(a.Services().Prefs, "gone")
	a.Open(overflow.ID)
	a.Settle()
	a.Expect(lastMap.Default)
}

func TestAMapTurnsOnlyWhileWatched(t *testing.T) {
	a := openTiny(t)
	if !a.redraws() {
		t.Error("the map stands still")
	}
	a.SetFocused(false)
	if a.redraws() {
		t.Error("the map turns in a window without the focus")
	}
}

func TestAMapComesToRestUntilTheNextIsChosen(t *testing.T) {
	a := openTiny(t)
	if a.Pass(time.Minute); a.redraws() {
		t.Error("the map still turns after a minute")
	}
	if a.Press(fyne.KeyRight); !a.redraws() {
		t.Error("the next map stands still")
	}
}

func TestTheKeyThatAddsAMapIsNotTypedIntoThePath(t *testing.T) {
	a := openTiny(t)
	a.Press(fyne.KeyO)
	field := uitest.Find[*widgets.Entry](a.Arcade)
	if a.Focused() != field || field.Text != "" {
		t.Fatalf("the path is %q, and the focus on %T", field.Text, a.Focused())
	}
	if a.Press(fyne.KeyO); field.Text != "o" {
		t.Errorf("a second O leaves %q", field.Text)
	}
}

func TestMapsAreListedAndLoadedWhileTheStoreIsStalled(t *testing.T) {
	a := openTiny(t)
	services, stalled := a.Services(), make(chan struct{})
	defer close(stalled)
	services.Store.Save(func(*storage.Store) error {
		<-stalled
		return nil
	})
	voxtest.Write(t, filepath.Join(a.DataDir, "maps"), "zed.vox", voxtest.Cube(3))
	a.chooser().choose("zed")
	a.SettleTasks()
	a.Expect("zed", "Map 10 of 10", "54 faces")
}

func TestPlayAsksBeforeReplacingALongGame(t *testing.T) {
	a := startTiny(t)
	a.Pass(time.Second)
	a.Press(fyne.KeyEscape, fyne.KeyReturn)
	a.game() // a short one goes without a question

	a.chooseAndStart("rubik") // on which going straight on lasts
	a.Pass(61 * time.Second)
	a.Press(fyne.KeyEscape, fyne.KeyReturn)
	a.Expect("Replace the kept game?", "1:01")
	a.Press(fyne.KeyEscape, fyne.KeyC)
	if ticks := a.game().Ticks(); ticks != 61*60 {
		t.Fatalf("the kept game is at tick %d", ticks)
	}
	a.Press(fyne.KeyEscape, fyne.KeyReturn)
	if a.Click("New game"); a.game().Ticks() != 0 {
		t.Error("the game is not new")
	}
}
