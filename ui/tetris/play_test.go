package tetris

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridcade/games/tetris"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/tetris/internal/sounds"
	"gridcade/ui/uitest"
)

func TestAClickOnTheStatusPausesAndHidesTheStack(t *testing.T) {
	a, game := playing(t, tetris.Classic)
	a.Press(fyne.KeyD)
	a.Pass(time.Second)
	a.Expect("playing")
	before := scene(a)

	test.Tap(uitest.Find[*status](a))
	a.Pass(time.Second)
	a.Expect("paused", "Resume", "Restart", "Settings", "Leave")
	equal(t, "ticks", game.Ticks(), 60)
	equal(t, "the well is empty", scene(a) == blocks.Compose(game, blocks.Moment{Hidden: true}), true)
	equal(t, "the next piece", uitest.Find[*tray](a).kinds[0], tetris.None)
	equal(t, "music", screenOf[*playScreen](t, a).View.(*view).music.Playing(), false)

	test.Tap(uitest.Find[*status](a))
	a.Frame(0)
	a.Expect("playing")
	equal(t, "the stack is back", scene(a) == before, true)
}

func TestTheSceneChangesOnlyWhenThePieceMoves(t *testing.T) {
	a, _ := playing(t, tetris.Classic)
	changes, last := 0, scene(a)
	for range 120 {
		if pass(a, 1); scene(a) != last {
			changes, last = changes+1, scene(a)
		}
	}
	equal(t, "changes in two seconds", changes, 3)
	a.Down(fyne.KeyLeft)
	a.Frame(0)
	equal(t, "a key shows in its own frame", scene(a) != last, true)
}

func TestFiguresAndTempoFollowTheGame(t *testing.T) {
	a := continuing(t, tetris.Classic, 18018)
	a.Expect("SCORE 54,040", "LEVEL 11", "LINES 239")
	music := screenOf[*playScreen](t, a).View.(*view).music
	equal(t, "the tune has begun while paused", music.Tempo() != 0, false)
	a.Press(fyne.KeySpace)
	pass(a, 1)
	equal(t, "the tune's tempo", music.Tempo(), sounds.Tempo(11))

	a, _ = playing(t, tetris.Ultra)
	a.Press(fyne.KeySpace, fyne.KeySpace, fyne.KeySpace)
	a.Pass(2 * time.Second)
	a.Expect("TIME 01:58", "Pieces/s 1.50", "HOLD")
}

func TestTheViewerShowsPointsAndCallouts(t *testing.T) {
	a, game := playing(t, tetris.Marathon)
	a.Watch(recording(t, tetris.Marathon))
	a.Settle()
	well := uitest.Find[*well](a)
	for !well.points.label.Visible() {
		pass(a, 1)
	}
	a.Expect("+100")
	start := well.points.label.Position().Y
	pass(a, 10)
	equal(t, "the points rise", well.points.label.Position().Y < start, true)
	for !a.Shows("LEVEL 2") {
		pass(a, 30)
	}
	a.Expect("Level 2")

	a.Press(fyne.KeyHome, fyne.KeySpace)
	pass(a, 1)
	a.Expect("paused")
	equal(t, "a callout outlives a seek", a.Shows("Level 2"), false)
	equal(t, "the stack is hidden", scene(a) == blocks.Compose(game, blocks.Moment{Hidden: true}), false)

	a.Press(fyne.KeyEnd)
	pass(a, 1)
	a.Expect("You won!")
	a.Press(fyne.KeyHome)
	pass(a, 1)
	equal(t, "the result outlives a seek", a.Shows("You won!"), false)
}

func TestTheSidesGrowWithTheWindowAndShrinkBack(t *testing.T) {
	a, _ := playing(t, tetris.Marathon)
	status := uitest.Find[*status](a)
	for _, step := range []struct{ width, height, side float32 }{{800, 600, 144}, {1920, 1000, 216}, {800, 1400, 144}} {
		a.Window.Resize(fyne.NewSize(step.width, step.height))
		equal(t, fmt.Sprint(step), status.Size().Width, step.side)
	}
}

func TestTheWellFillsAWindowOfAnyShape(t *testing.T) {
	for _, mode := range []tetris.Mode{tetris.Classic, tetris.Sprint} {
		a, _ := playing(t, mode)
		for _, size := range []fyne.Size{fyne.NewSize(800, 600), fyne.NewSize(800, 700), fyne.NewSize(800, 960), fyne.NewSize(960, 1040), fyne.NewSize(1920, 1040)} {
			a.Window.Resize(size)
			if height := uitest.Find[*well](a).Size().Height; height < 0.85*size.Height {
				t.Errorf("%s: the well is %v high in a window of %v", mode, height, size)
			}
		}
	}
}

func TestAClosedGameLetsGoOfItsPictures(t *testing.T) {
	a, _ := playing(t, tetris.Marathon)
	well := uitest.Find[*well](a)
	wellPixels(a)
	equal(t, "the painter is empty in play", reflect.ValueOf(well.painter).IsZero(), false)
	a.Press(fyne.KeyEscape)
	equal(t, "the painter is empty afterwards", reflect.ValueOf(well.painter).IsZero(), true)
}

func TestFeats(t *testing.T) {
	for clear, want := range map[tetris.Clear][]string{
		{Lines: 3}:                                  nil,
		{Lines: 1, Combo: 2}:                        {"Combo 2"},
		{Spin: tetris.FullSpin}:                     {"T-spin"},
		{Lines: 1, Spin: tetris.MiniSpin}:           {"T-spin mini"},
		{Lines: 3, Spin: tetris.FullSpin}:           {"T-spin triple"},
		{Lines: 4, BackToBack: true, Emptied: true}: {"All clear!", "Tetris!", "Back-to-back"},
	} {
		if got := feats(clear); !slices.Equal(got, want) {
			t.Errorf("%+v: %q, want %q", clear, got, want)
		}
	}
}
