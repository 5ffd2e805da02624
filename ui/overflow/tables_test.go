package overflow

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/games/overflow/vox/voxtest"
	"gridcade/storage"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/uitest"
)

func hashOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func replayOn(name string, data []byte) []byte {
	return fmt.Appendf(nil, `{"format": 1, "game": "overflow", "seed": 1, "ticks": 60, "options": {"map": %q, "map_sha256": %q}}`, name, hashOf(data))
}

func (a arcade) mapsFolder() string { return filepath.Join(a.DataDir, "maps") }

// restartOn starts the app again, with a map on show.
func (a arcade) restartOn(name string) arcade {
	lastMap.Set(a.Services().Prefs, name)
	a.Close()
	a = arcade{uitest.NewIn(a.t, a.DataDir, Game(a.DataDir)), a.t}
	a.Open(overflow.ID)
	a.Settle()
	a.Expect(name)
	return a
}

func (a arcade) expectInTopTen(player string, want bool) {
	a.t.Helper()
	a.Press(fyne.KeyR)
	if a.Expect("ten on"); a.Shows(player) != want {
		a.t.Errorf("%s in the top ten is %v: %s", player, !want, a.Text())
	}
	a.Press(fyne.KeyR)
}

func (a arcade) renameMap(from, to string) {
	a.t.Helper()
	if err := os.Rename(filepath.Join(a.mapsFolder(), from), filepath.Join(a.mapsFolder(), to)); err != nil {
		a.t.Fatal(err)
	}
}

func (a arcade) finishAs(player string, options overflow.Options) {
	a.Services().Prefs.SetPlayerName(player)
	a.chooser().solo().Start(a.Services(), 1, options)
	a.Settle()
	a.Pass(countdownTime)
	a.lose()
	a.Pass(2 * time.Second) // for which the end locks the keys
	a.Settle()
	a.Open(overflow.ID)
	a.Settle()
}

func (a arcade) expectTables(want ...string) {
	a.t.Helper()
	tables, err := a.Store.Tables()
	var names []string
	for _, table := range tables {
		names = append(names, table.Name)
	}
	if err != nil || !slices.Equal(names, want) {
		a.t.Errorf("the tables are %q (%v), want %q", names, err, want)
	}
}

func TestATableFollowsItsMapsContent(t *testing.T) {
	a := openTiny(t)
	a.finishAs("Ash", a.chooser().chosen)
	a.renameMap("tiny.vox", "small.vox")
	a = a.restartOn("small")
	a.expectInTopTen("Ash", true)

	changed := voxtest.File(voxtest.Box(4, 4, 4, 2))
	voxtest.Write(t, a.mapsFolder(), "tiny.vox", changed)
	a = a.restartOn("tiny")
	a.expectInTopTen("Ash", false)
	a.finishAs("Bo", a.chooser().chosen)
	a.expectInTopTen("Bo", true)

	a.finishAs("Cy", overflow.Options{Map: "a friend's name for it", MapSHA256: hashOf(voxtest.Cube(4))})
	a.Expect("small")
	a.expectInTopTen("Cy", true)
	a.expectTables("tiny", "tiny #"+hashOf(changed)[:6])
}

func TestTodaysMapHasThePlainNameAmongTheScores(t *testing.T) {
	a := openTiny(t)
	a.finishAs("Ash", a.chooser().chosen)
	voxtest.Write(t, a.mapsFolder(), "tiny.vox", voxtest.Cube(3))
	a = a.restartOn("tiny")
	a.finishAs("Bo", a.chooser().chosen)
	second := "tiny #" + hashOf(voxtest.Cube(3))[:6]
	expectTitles := func(titles map[string]string) {
		t.Helper()
		for table, want := range titles {
			if got := a.Services().Navigator.Game().TitleOf(tableOf(table)); got != want {
				t.Errorf("%q reads %q, want %q", table, got, want)
			}
		}
	}
	expectTitles(map[string]string{"tiny": "tiny (earlier)", second: "tiny", second + gentleSuffix: "tiny (gentle)", "rubik": "rubik"})
	voxtest.Write(t, a.mapsFolder(), "tiny.vox", voxtest.Cube(4))
	expectTitles(map[string]string{"tiny": "tiny", second: second + " (earlier)"})
}

func TestAKeptGameFollowsItsMapsContent(t *testing.T) {
	a := startTiny(t)
	a.Pass(time.Second)
	a.Press(fyne.KeyEscape)
	a.renameMap("tiny.vox", "small.vox")
	voxtest.Write(t, a.mapsFolder(), "tiny.vox", voxtest.Cube(5))
	a = a.restartOn("tiny")
	a.expectNot("Continue")
	if a.Press(fyne.KeyLeft, fyne.KeyC); a.game().Ticks() != 60 {
		t.Errorf("the kept game is at tick %d", a.game().Ticks())
	}
}

func TestTablesOfTheFirstReleaseStayWithTheirMaps(t *testing.T) {
	a := openTiny(t)
	for _, old := range []struct {
		table, player string
		replay        []byte
	}{
		{"tiny", "Ash", replayOn("tiny", voxtest.Cube(4))},
		{"before", "Bo", replayOn("before", voxtest.Cube(5))},
		{"overwritten", "Cy", replayOn("overwritten", voxtest.Cube(6))},
		{"unproven", "Di", nil},
	} {
		if _, err := a.Store.Add(tableOf(old.table), storage.Result{Name: old.player, Score: 5, Ranked: true}, old.replay); err != nil {
			t.Fatal(err)
		}
	}
	for name, side := range map[string]int{"renamed.vox": 5, "overwritten.vox": 7, "unproven.vox": 8} {
		voxtest.Write(t, a.mapsFolder(), name, voxtest.Cube(side))
	}
	a = a.restartOn("overwritten")
	a.expectInTopTen("Cy", false)
	for _, player := range []string{"Bo", "Ash", "Di"} {
		a.Press(fyne.KeyRight)
		a.expectInTopTen(player, true)
	}
	a.expectTables("before", "overwritten", "tiny", "unproven")
}

func TestAMapNeverTakesATableOfTheGamesOwn(t *testing.T) {
	names := tableNames{owners: map[string]string{}}
	for _, name := range []string{"rubik", winsTable.Name} {
		if got := names.ofMap(overflow.Options{Map: name, MapSHA256: hashOf(nil)}); got.Name != name+".vox" {
			t.Errorf("a player's %s has the table %q", name, got.Name)
		}
	}
}

func TestTheGentlePaceIsRememberedAndHasItsOwnTables(t *testing.T) {
	a := openTiny(t)
	a.Plug(0).Press(gamepad.Down, gamepad.Left, gamepad.Up, gamepad.South)
	a = a.restartOn("tiny")
	if options := a.chooser().chosen; options.Pace != games.Gentle {
		t.Fatalf("the options are %+v", options)
	}
	a.finishAs("Ash", a.chooser().chosen)
	a.expectTables("tiny/gentle")
	a.expectInTopTen("Ash", true)
	a.Press(fyne.KeyG)
	a.expectInTopTen("Ash", false)
	if title := a.chooser().tables.title(tableOf("tiny/gentle")); title != "tiny (gentle)" {
		t.Errorf("the table reads %q", title)
	}
}
