package solo_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/tally"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

// A point a tick, until the goal ends it after twenty seconds.
const counting = `{"format": 1, "game": "tally", "seed": 42, "options": {"goal": 1200}, "ticks": 9000, "inputs": [[0, "+grip"]]}`

func watch(t *testing.T, recording string) *uitest.Arcade {
	t.Helper()
	path := filepath.Join(t.TempDir(), "replay.json")
	if err := os.WriteFile(path, []byte(recording), 0o600); err != nil {
		t.Fatal(err)
	}
	a := uitest.New(t, tally.Game())
	a.OpenFile(path)
	a.Settle()
	return a
}

func expectPoints(t *testing.T, a *uitest.Arcade, want string) {
	t.Helper()
	a.Frame(0)
	if got := uitest.Find[*widgets.Figure](a).Text(); got != want {
		t.Fatalf("the viewer shows %s points, want %s", got, want)
	}
}

func TestTheViewerPlaysFromHalfToEightTimes(t *testing.T) {
	a := watch(t, counting)
	a.Pass(time.Second)
	expectPoints(t, a, "60")
	a.Expect("00:01 / 00:20")

	a.Press(fyne.KeyDown, fyne.KeyDown)
	a.Pass(time.Second)
	expectPoints(t, a, "90")

	a.Press(fyne.KeyUp, fyne.KeyUp, fyne.KeyUp, fyne.KeyUp, fyne.KeyUp)
	a.Pass(time.Second)
	expectPoints(t, a, "570")

	a.Press(fyne.KeySpace)
	a.Pass(time.Second)
	expectPoints(t, a, "570")
}

func TestTheShouldersSetTheSpeedAndLeaveSkippingToTheDPad(t *testing.T) {
	a := watch(t, counting)
	pad := a.Plug(0)
	pad.Press(gamepad.RightShoulder, gamepad.RightShoulder, gamepad.LeftShoulder, gamepad.Right)
	expectPoints(t, a, "300")
	a.Pass(time.Second)
	expectPoints(t, a, "420")
}

func TestTheViewerSeeksBothWays(t *testing.T) {
	a := watch(t, counting)
	a.Press(fyne.KeyRight, fyne.KeyRight)
	expectPoints(t, a, "600")
	a.Press(fyne.KeyLeft)
	expectPoints(t, a, "300")

	slider := uitest.Find[*widgets.Slider](a)
	test.TapAt(slider, fyne.NewPos(slider.Size().Width, 1))
	a.Settle()
	expectPoints(t, a, "1,200")

	a.Press(fyne.KeySpace) // at the end, playing starts again
	expectPoints(t, a, "0")
}

func TestPlayThisOneUsesTheSeedAndOptions(t *testing.T) {
	a := watch(t, counting)
	a.Click("Play this one")
	if game := playing(t, a); game.Seed() != 42 || game.Options.Goal != 1200 || game.Ticks() != 0 {
		t.Errorf("seed %d, %+v, tick %d", game.Seed(), game.Options, game.Ticks())
	}
}

func TestRestartKeepsTheSeedOfPlayThisOne(t *testing.T) {
	a := watch(t, counting)
	a.Click("Play this one")
	for range 2 {
		if playing(t, a).Restart(); playing(t, a).Seed() != 42 {
			t.Fatalf("the seed is %d", playing(t, a).Seed())
		}
	}
}

func TestARowCanBeWatchedFromTheKeyboard(t *testing.T) {
	a, _ := start(t)
	a.Press(add, add, quit)
	a.Pass(time.Second)
	a.Chord(fyne.KeyT)
	a.Settle()
	a.Press(fyne.KeyReturn, fyne.KeyReturn)
	a.Expect("Tally replay")
	expectPoints(t, a, "2")

	a.Press(fyne.KeyEscape)
	a.Expect("Clear table")
}

func TestABadReplayIsExplained(t *testing.T) {
	for recording, cause := range map[string]string{
		`{"format": 1,`: "damaged",
		`{"format": 3}`: "newer version",
		`{"format": 1, "game": "chess", "seed": 1, "ticks": 1}`:                        "unknown game",
		`{"format": 1, "game": "tally", "seed": 1, "ticks": 1, "options": {"goal":0}}`: "goal 0",
	} {
		watch(t, recording).Expect("The replay cannot be played", cause)
	}
}

func TestSingleStepsPauseAndGoEitherWay(t *testing.T) {
	a := watch(t, counting)
	a.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeyPeriod) // past the mark at ten seconds
	a.Pass(time.Second)
	expectPoints(t, a, "601")
	a.Expect("00:10.01 / 00:20")
	a.Press(fyne.KeyComma, fyne.KeyComma)
	expectPoints(t, a, "599")

	a.Plug(0).Press(gamepad.Left)
	expectPoints(t, a, "598")

	a.Down(fyne.KeyPeriod)
	a.Pass(time.Second)
	expectPoints(t, a, "609")
}

func TestASeekLeavesTheWindowRunningAndOnlyTheLastCounts(t *testing.T) {
	a := watch(t, counting)
	a.Press(fyne.KeySpace)
	slider := uitest.Find[*widgets.Slider](a)
	test.TapAt(slider, fyne.NewPos(slider.Size().Width/2, 1))
	test.TapAt(slider, fyne.NewPos(slider.Size().Width, 1))
	expectPoints(t, a, "0")
	a.Expect("00:20.00 / 00:20")
	a.Settle()
	expectPoints(t, a, "1,200")
}

func TestRecentGamesKeepTheirRowsBetweenOpenings(t *testing.T) {
	a, _ := start(t)
	a.Press(add, add, fyne.KeyEscape)
	a.Chord(fyne.KeyT)
	a.Click("Recent games…")
	first := a.Button("Watch")
	a.Press(fyne.KeyEscape)
	a.Click("Recent games…")
	if a.Button("Watch") != first {
		t.Error("the rows were made again")
	}
	a.Press(fyne.KeyReturn)
	a.Expect("Tally replay")
}

func TestRecentGamesAreListedFinishedOrNot(t *testing.T) {
	a, game := start(t)
	a.Press(add, add, add)
	game.Restart()
	a.Press(add, quit)
	a.Pass(time.Second)
	a.Press(fyne.KeyReturn, add, add, fyne.KeyEscape)
	a.Chord(fyne.KeyT)
	a.Click("Recent games…")
	a.Expect("2Tally · AllNot finished", "1Tally · All"+widgets.Date(time.Now()), "3Tally · AllNot finished")

	a.Press(fyne.KeyDown, fyne.KeyDown, fyne.KeyReturn)
	a.Expect("Tally replay")
	expectPoints(t, a, "3")
}
