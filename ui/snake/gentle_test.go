package snake

import (
	"image"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/games"
	"gridcade/games/snake"
	"gridcade/storage"
	"gridcade/ui/internal/focus"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/uitest"
)

func flipGentle(a *uitest.Arcade) {
	focus.Set(homeOf(a).gentle)
	a.Press(fyne.KeySpace)
}

func namesIn(t *testing.T, a *uitest.Arcade, table storage.Table) (names []string) {
	t.Helper()
	rows, err := a.Store.Top(table)
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		names = append(names, row.Name)
	}
	return names
}

func TestGentleIsRememberedAndOpensTheWalls(t *testing.T) {
	a := openForm(t)
	flipGentle(a)
	a.Press(fyne.KeyEscape)
	a = a.Restart()
	a.Open(snake.Rules.ID)
	if a.Expect("open walls"); !homeOf(a).board.scene.OpenWalls {
		t.Error("the preview has solid walls")
	}
	a.Press(fyne.KeyReturn, fyne.KeyDown)
	a.Pass(4 * time.Second)
	if head := engine(a).Segment(0); playOf(a).Ended() || head != image.Pt(12, 1) || !playOf(a).view.board.scene.OpenWalls {
		t.Errorf("the head is at %v: %s", head, a.Text())
	}
}

func TestAPadFlipsGentleAndPlays(t *testing.T) {
	a := openForm(t)
	pad := a.Plug(0)
	focus.Set(homeOf(a).gentle)
	if pad.Press(gamepad.South, gamepad.Start); playOf(a).Options.Pace != games.Gentle {
		t.Errorf("playing %+v", playOf(a).Options)
	}
}

func TestEachPaceKeepsItsOwnGame(t *testing.T) {
	a := formAsAda(t)
	if flipGentle(a); a.Shows("Continue") {
		t.Fatal("the normal game is offered as a gentle one")
	}
	a.Click("Play")
	a.Press(fyne.KeyLeft, fyne.KeyEscape)
	for _, want := range []games.Pace{games.Normal, games.Gentle} {
		flipGentle(a)
		if a.Press(fyne.KeyF2); playOf(a).Options.Pace != want || !engine(a).Started() {
			t.Fatalf("continued %+v, want the %v game", playOf(a).Options, want)
		}
		a.Press(fyne.KeyEscape)
	}
}

// biteItself steers a gentle snake to bananas until it can, and then in a circle.
func biteItself(a *uitest.Arcade) {
	const step, mostSteps = 300 * time.Millisecond, 300
	circle := []fyne.KeyName{fyne.KeyLeft, fyne.KeyUp, fyne.KeyRight, fyne.KeyDown}
	for i := 0; i < mostSteps && !playOf(a).Ended(); i++ {
		switch food, _ := engine(a).Food(); {
		case engine(a).Length() >= 5:
			a.Press(circle[i%len(circle)])
		case food.X == engine(a).Segment(0).X:
			a.Press(fyne.KeyDown)
		default:
			a.Press(fyne.KeyRight)
		}
		a.Pass(step)
	}
}

func TestAGentleGameHasItsOwnTable(t *testing.T) {
	a := formAsAda(t)
	addScore(t, a, "Normal", 80)
	flipGentle(a)
	a.Click("Play")
	biteItself(a)
	a.Pass(time.Second)
	a.Expect("GAME OVER", "Gentle high scores", "Ada")
	normal, gentle := namesIn(t, a, tables[games.Normal]), namesIn(t, a, tables[games.Gentle])
	if len(standings(a)) != 1 || !slices.Equal(normal, []string{"Normal"}) || !slices.Equal(gentle, []string{"Ada"}) {
		t.Errorf("it shows %q; the normal table has %q and the gentle one %q", standings(a), normal, gentle)
	}
	a.Down(desktop.KeyControlLeft)
	a.Press(fyne.KeyT)
	a.Up(desktop.KeyControlLeft)
	a.Expect("Scores", "Gentle", "Ada")
}
