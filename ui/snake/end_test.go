package snake

import (
	"fmt"
	"image/color"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridcade/games"
	"gridcade/games/snake"
	"gridcade/storage"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func standings(a *uitest.Arcade) (rows []string) {
	for _, row := range uitest.Find[*widgets.ScoreTable](a).Rows() {
		rows = append(rows, fmt.Sprint(row.Rank, " ", row.Name, " ", row.Score))
	}
	return rows
}

// surroundColor returns the colour of a visible rectangle that is over half as tall as the window.
func surroundColor(a *uitest.Arcade) color.RGBA {
	for area := range uitest.Visible[*canvas.Rectangle](a) {
		if c, ok := area.FillColor.(color.RGBA); ok && area.Size().Height > a.Window.Canvas().Size().Height/2 {
			return c
		}
	}
	return color.RGBA{}
}

func addScore(t *testing.T, a *uitest.Arcade, name string, score float64) {
	t.Helper()
	if _, err := a.Store.Add(tables[games.Normal], storage.Result{Name: name, Score: score, Ranked: true}, nil); err != nil {
		t.Fatal(err)
	}
}

func TestLosingTurnsTheSurroundRedAndEnterPlaysAgain(t *testing.T) {
	a := startSmall(t, "Ada")
	a.Press(fyne.KeyDown)
	a.Pass(1300 * time.Millisecond)
	a.Press(fyne.KeyReturn, fyne.KeyEscape) // too soon to count
	a.Pass(500 * time.Millisecond)
	a.Expect("GAME OVER", "Score 0")
	expectEnabled(t, a, "Play", "Reset")
	if c := surroundColor(a); int(c.R) <= 2*int(c.G) {
		t.Errorf("the surround is %v", c)
	}
	if got := standings(a); !slices.Equal(got, []string{"1 Ada 0"}) {
		t.Errorf("the table has %q", got)
	}
	a.Press(fyne.KeyReturn)
	if engine(a).Started() || engine(a).Size().X != 10 || a.Shows("GAME OVER") {
		t.Errorf("Enter did not start the same game anew: %s", a.Text())
	}
}

func TestWinningTurnsTheSurroundGreen(t *testing.T) {
	a := continueAt(t, "won", 1)
	a.Press(fyne.KeyP)
	a.Pass(time.Second)
	a.Expect("YOU WON", "Score 5,202")
	if c := surroundColor(a); int(c.G) <= 2*int(c.R) {
		t.Errorf("the surround is %v", c)
	}
}

func TestAPlayerOutsideTheFiveGetsTheBottomRow(t *testing.T) {
	a := startSmall(t, "ada")
	for i, name := range []string{"ADA", "F", "E", "D", "C", "B", "b", "A"} {
		addScore(t, a, name, float64(10*(i+1)))
	}
	crash(a)
	want := []string{"1 A 80", "2 b 70", "3 C 50", "4 D 40", "5 E 30", "7 ADA 10"}
	if got := standings(a); !slices.Equal(got, want) {
		t.Errorf("the table has %q, want %q", got, want)
	}
}

func TestAGameWithoutANameEntersNoTable(t *testing.T) {
	a := startSmall(t, "  ")
	addScore(t, a, "A", 80)
	crash(a)
	a.Expect("Play with a name")
	if got := standings(a); !slices.Equal(got, []string{"1 A 80"}) {
		t.Errorf("the table has %q", got)
	}
}

func TestAnErrorStandsInForScoresThatCannotBeRead(t *testing.T) {
	a := uitest.NewIn(t, filepath.Join(t.TempDir(), "no system allows \x00 in a name"), Game())
	soloGame().Play(a.Services(), 0, snake.Options{Width: 200, Height: 200})
	a.Settle()
	crash(a)
	a.Expect("GAME OVER", "The scores cannot be read")
}

func TestTheViewerEndsAndSeeksBack(t *testing.T) {
	a := uitest.New(t, Game())
	soloGame().Watch(a.Services(), recording(t, "trapped"))
	a.Settle()
	a.Press(fyne.KeyEnd)
	a.Pass(time.Second)
	a.Expect("GAME OVER", "Score 965", "01:45")
	red := surroundColor(a)
	if int(red.R) <= 2*int(red.G) {
		t.Errorf("the surround is %v", red)
	}
	a.Press(fyne.KeyHome)
	a.Pass(time.Second / 10)
	if a.Shows("GAME OVER") || a.Shows("965") || surroundColor(a) != (color.RGBA{}) {
		t.Errorf("the end still shows at the start: %s", a.Text())
	}
}

func TestAKeptGameCountsForTheNameWithWhichItBegan(t *testing.T) {
	top := []string{"1 E 50", "2 D 40", "3 C 30", "4 B 20", "5 A 10"}
	for began, want := range map[string][]string{"Ada": append(top, "6 Ada 0"), "": top} {
		a := startSmall(t, began)
		for i, name := range []string{"A", "B", "C", "D", "E"} {
			addScore(t, a, name, float64(10*(i+1)))
		}
		a.Press(fyne.KeyDown, fyne.KeyEscape)
		a.Services().Prefs.SetPlayerName("Kim")
		a = a.Restart()
		a.Open(snake.Rules.ID)
		a.Settle()
		a.Expect("Kim")
		a.Press(fyne.KeyF2, fyne.KeyP)
		a.Pass(2 * time.Second)
		if got := standings(a); !slices.Equal(got, want) || a.Shows("Play with a name") != (began == "") {
			t.Errorf("a game begun by %q ends with %q: %s", began, got, a.Text())
		}
	}
}

func TestAReplayShowsItsNameWithoutADate(t *testing.T) {
	a, file := uitest.New(t, Game()), recording(t, "trapped")
	file.Name, file.At = "Ada", time.Time{}
	a.Watch(file)
	a.Settle()
	a.Expect("Ada")
}
