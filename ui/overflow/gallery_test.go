package overflow

import (
	"fmt"
	"image"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"weak"

	"fyne.io/fyne/v2"

	"gridcade/games/overflow"
	"gridcade/games/overflow/terrain"
	"gridcade/games/overflow/vox/voxtest"
	"gridcade/games/overflow/worlds"
	"gridcade/games/replay"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/uitest"
)

// pictures lets the list make its pictures, and returns them.
func (a arcade) pictures() (made []weak.Pointer[image.RGBA]) {
	a.Frame(0)
	a.Settle()
	for tile := range uitest.Visible[*mapTile](a.Arcade) {
		if tile.portrait != nil {
			made = append(made, weak.Make(tile.portrait))
		}
	}
	return made
}

func TestAFirstVisitOpensOnASmallWorld(t *testing.T) {
	a := uitest.New(t, Game(t.TempDir()))
	a.Open(overflow.ID)
	a.Settle()
	a.Expect("daisyhill")
	world, _ := worlds.Build("daisyhill")
	if len(world.Faces()) > 700 || len(world.WaterFaces()) > 0 {
		t.Errorf("it has %d faces, and %d of water", len(world.Faces()), len(world.WaterFaces()))
	}
	for moves, pose := 0, world.Start(); moves < 5; moves++ {
		if pose = world.Crawl(pose); pose.Normal != terrain.Up {
			t.Fatalf("the snake leaves level ground after %d moves", moves)
		}
	}
}

func TestTheListPicturesAPageOfMapsAndLetsThemGo(t *testing.T) {
	a := openTiny(t)
	for i := range 99 {
		voxtest.Write(t, a.mapsFolder(), fmt.Sprintf("map%02d.vox", i+1), voxtest.Cube(3))
	}
	voxtest.Write(t, a.mapsFolder(), "map99.vox", []byte("hello"))
	a.Press(fyne.KeyB)
	last := a.pictures()
	a.Expect("Page 9 of 9", "map99", "Cannot be used", "tiny", "96 faces")
	a.Press(fyne.KeyPageUp)
	before := a.pictures()
	if len(last) != 11 || len(before) != 12 {
		t.Fatalf("the pages have %d and %d pictures", len(last), len(before))
	}

	a.Press(fyne.KeyUp, fyne.KeyLeft, fyne.KeyReturn)
	a.Expect("map83", "Map 91 of 108")
	runtime.GC()
	for _, picture := range append(last, before...) {
		if picture.Value() != nil {
			t.Fatal("a picture outlives the list")
		}
	}
}

func TestAPadRemovesAPlayersMapAfterAQuestion(t *testing.T) {
	a := openTiny(t)
	pad := a.Plug(0)
	pad.Press(gamepad.LeftTrigger, gamepad.RightTrigger)
	if notice := a.Services().Dialogs.Banner.Message(); notice != "“tiny” is in "+a.mapsFolder() {
		t.Errorf("the notice is %q", notice)
	}
	pad.Press(gamepad.West)
	a.Expect("Remove this map?")
	pad.Press(gamepad.South)
	a.Expect("All maps", "tiny")

	pad.Press(gamepad.West, gamepad.Left, gamepad.South)
	if left, err := os.ReadDir(a.mapsFolder()); err != nil || len(left) > 0 {
		t.Errorf("the folder holds %v (%v)", left, err)
	}
	a.expectNot("96 faces")
	pad.Press(gamepad.West)
	a.expectNot("Remove this map?") // a built-in map is selected
	pad.Press(gamepad.East)
	a.Expect(lastMap.Default, "of 8")
}

// noFileManager is the app on a computer that cannot open a folder.
type noFileManager struct{ fyne.App }

func (noFileManager) OpenURL(*url.URL) error { return exec.ErrNotFound }

func TestAFolderThatCannotBeOpenedIsNamed(t *testing.T) {
	a := openTiny(t)
	defer fyne.SetCurrentApp(fyne.CurrentApp())
	fyne.SetCurrentApp(noFileManager{fyne.CurrentApp()})
	a.Press(fyne.KeyB, fyne.KeyF)
	a.Expect("The folder cannot be opened", "“tiny” is in "+a.mapsFolder())
	a.expectNot("executable")
}

func TestALongNameTakesTheRoomBetweenTheButtons(t *testing.T) {
	a := openTiny(t)
	const fits = "voxel-model-deer-final-v2"
	for _, name := range []string{fits, strings.Repeat("wide", 30)} {
		a.OpenFile(voxtest.Write(t, t.TempDir(), name+".vox", voxtest.Cube(len(name)%7+1)))
		a.Settle()
		plate, at := a.chooser().nameplate, fyne.CurrentApp().Driver().AbsolutePositionForObject
		if a.Shows(name) != (name == fits) || at(plate).X+plate.Size().Width > at(a.Button("All maps")).X {
			t.Errorf("the plate is %v at %v: %s", plate.Size(), at(plate), a.Text())
		}
	}
}

func TestAChangedFileCanReplaceItsMap(t *testing.T) {
	a := openTiny(t)
	drop := func(data []byte) {
		a.OpenFile(voxtest.Write(t, t.TempDir(), "tiny.vox", data))
		a.Settle()
	}
	drop(voxtest.Cube(4))
	a.Expect("Map 9 of 9", "96 faces")
	drop([]byte("hello"))
	a.Expect("The map cannot be added")
	a.Press(fyne.KeyEscape)
	drop(voxtest.Cube(3))
	a.Press(fyne.KeyEscape)
	a.Expect("Map 9 of 9", "96 faces")
	drop(voxtest.Cube(3))
	a.Click("Replace")
	a.Expect("tiny", "Map 9 of 9", "54 faces")
}

func TestAnExportOffersTheMapAndAFriendFindsItThere(t *testing.T) {
	a := openTiny(t)
	path := voxtest.Write(t, t.TempDir(), "game.json", replayOn("tiny", voxtest.Cube(4)))
	file, err := replay.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	exported := func() {
		a.Services().Navigator.Game().Exported(a.Services(), file, path)
		a.Settle()
	}
	exported()
	a.Click("Save the map")
	if saved, err := os.ReadFile(filepath.Join(filepath.Dir(path), "tiny.vox")); err != nil || hashOf(saved) != hashOf(voxtest.Cube(4)) {
		t.Fatalf("the copy differs: %v", err)
	}
	exported()
	a.expectNot("Save the map")
	a.Close()

	friend := uitest.New(t, Game(t.TempDir()))
	friend.OpenFile(path)
	friend.Settle()
	friend.Expect("SCORE", "LENGTH")
}
