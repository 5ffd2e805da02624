package app

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"gridcade/games/overflow/vox/voxtest"
)

func TestMapsListsEveryMapDespiteABadOne(t *testing.T) {
	data := t.TempDir()
	t.Setenv("GRIDCADE_DATA", data)
	voxtest.Write(t, filepath.Join(data, "maps"), "broken.vox", []byte("VOX "))
	voxtest.Write(t, filepath.Join(data, "maps"), "cube.vox", voxtest.Cube(3))

	got := gridcade(t, "maps", "--json")
	var maps []mapFigures
	if err := json.Unmarshal([]byte(got.stdout), &maps); err != nil || got.status != statusOK {
		t.Fatalf("got %+v: %v", got, err)
	}
	if maps[0] != (mapFigures{"rubik", [3]int{20, 20, 20}, 8000, 2400}) || maps[len(maps)-1].Name != "cube" {
		t.Errorf("got %v", maps)
	}
	if got.stderr != "gridcade: broken.vox: the file is cut short\n" {
		t.Errorf("warned %q", got.stderr)
	}
	if text := gridcade(t, "maps").stdout; !strings.Contains(text, "20×20×20   8,000  2,400  rubik\n") {
		t.Errorf("printed:\n%s", text)
	}
}

func TestMapsReportsTheFilesGiven(t *testing.T) {
	good := voxtest.Write(t, t.TempDir(), "Cube.VOX", voxtest.Cube(3))
	want := outcome{stdout: `[{"name":"Cube","size":[3,3,3],"blocks":27,"faces":54}]` + "\n"}
	if got := gridcade(t, "maps", "--json", good); got != want {
		t.Errorf("got %+v", got)
	}
	bad := voxtest.Write(t, t.TempDir(), "dot.vox", voxtest.Cube(1))
	gridcade(t, "maps", "--json", bad).expectError(t, statusFailure, "dot.vox: the map has only 6 faces")

	const cube, cause = `{"name":"Cube","size":[3,3,3],"blocks":27,"faces":54}`, "gridcade: dot.vox: the map has only 6 faces to crawl on; it needs at least 24\n"
	if got := gridcade(t, "maps", "--json", good, bad, good); got != (outcome{statusFailure, "[" + cube + "," + cube + "]\n", cause}) {
		t.Errorf("got %+v", got)
	}
	if got := gridcade(t, "maps", bad, good, bad, good); got.status != statusFailure || strings.Count(got.stdout, "Cube\n") != 2 || got.stderr != cause+cause {
		t.Errorf("got %+v", got)
	}
}

func TestOverflowRefusesABadFileBeforeOpeningAWindow(t *testing.T) {
	folder := t.TempDir()
	for cause, path := range map[string]string{
		"gone.vox: ":                     filepath.Join(folder, "gone.vox"),
		"cut.vox: the file is cut short": voxtest.Write(t, folder, "cut.vox", voxtest.Cube(3)[:40]),
		"must end in .vox":               voxtest.Write(t, folder, "cube.bin", voxtest.Cube(3)),
	} {
		gridcade(t, "overflow", path).expectError(t, statusFailure, cause)
	}
	gridcade(t, "overflow", "a.vox", "b.vox").expectError(t, statusUsage, "at most 1")
	gridcade(t, "tetris", "a.vox").expectError(t, statusUsage, "a.vox")
}

func TestMapsListsTheBuiltInOnesForAUserWithNoHome(t *testing.T) {
	for _, name := range []string{"GRIDCADE_DATA", "XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, "")
	}
	var stdout, stderr strings.Builder
	status := run(manifest, []string{"maps"}, &stdout, &stderr)
	if status != statusOK || stderr.Len() > 0 || !strings.Contains(stdout.String(), "rubik") {
		t.Errorf("status %d, with %q and %q", status, &stdout, &stderr)
	}
}
