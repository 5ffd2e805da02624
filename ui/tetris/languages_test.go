package tetris

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/replay"
	"gridcade/games/tetris"
	"gridcade/internal/match"
	"gridcade/storage"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screentest"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func fillTable(t *testing.T, a *uitest.Arcade, mode tetris.Mode) {
	t.Helper()
	for i := range 10 {
		result := storage.Result{Name: "WWW", Score: float64(1_234_567 + i), Ticks: 40_000 + i, Level: 15, Ranked: true}
		if _, err := a.Store.Add(table(tetris.Options{Mode: mode}), result, nil); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheMenuFitsInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := atMenu(t, tetris.Classic)
		fillTable(t, a, tetris.Marathon)
		fillTable(t, a, tetris.Dig)
		for _, mode := range modes {
			look(a, "menu of "+string(mode), "WWW")
			a.Press(fyne.KeyRight)
		}
		a.Press(fyne.KeyLeft, fyne.KeyReturn)
		countIn(t, a)
		pass(a, 1)
		a.Press(fyne.KeySpace, fyne.KeyEscape)
		look.WithEachDevice(a, "menu with Continue", "WWW")
		a.Click("Help")
		look(a, "help")
		a.Press(fyne.KeyEscape)

		a.ShowLauncher()
		a.Click("Scores")
		look(a, "scores", "WWW")
		openHandling(t, a)
		look(a, "handling")
		for box := range uitest.Visible[*widgets.Spinbox](a) {
			box.SetValue(0)
		}
		look(a, "handling at 0")
	})
}

func TestASoloGameFitsInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := continuing(t, tetris.Classic, 3000)
		look(a, "classic paused")
		loseClassic(t, a)
		look(a, "classic lost")
		a.Pass(gameOverShown + time.Second/10)
		look.WithEachDevice(a, "initials on the menu")
		a.Press(fyne.KeyEscape)

		for _, mode := range modes[1:] {
			a.Press(fyne.KeyRight, fyne.KeyReturn)
			look.WithEachDevice(a, "countdown of "+string(mode))
			topOut(t, a)
			a.Pass(input.LockTime)
			look(a, string(mode)+" lost")
			a.Services().Navigator.GoHome()
		}

		a = continuing(t, tetris.Sprint, 3089)
		look.WithEachDevice(a, "sprint paused")
		a.Press(fyne.KeyP)
		view := screenOf[*playScreen](t, a).view
		for i, clear := range []tetris.Clear{
			{Lines: 3, Spin: tetris.FullSpin, BackToBack: true, Combo: 12},
			{Lines: 2, Spin: tetris.FullSpin, Emptied: true},
			{Lines: 1, Spin: tetris.FullSpin},
			{Spin: tetris.MiniSpin},
		} {
			view.callout.show(nil)
			view.callout.announce(feats(clear)...)
			view.figures.pace.best, view.figures.pace.own = splits{1}, splits{i}
			view.figures.pace.follow(view.game.Ticks())
			look(a, fmt.Sprint("callout ", i))
		}
		pass(a, 1)
		a.Press(fyne.KeySpace)
		a.Pass(input.LockTime + time.Second/10)
		look.WithEachDevice(a, "sprint won")
		a.Press(fyne.KeyReturn)
		look.WithEachDevice(a, "initials on the result")
		a.Type("www")
		a.Press(fyne.KeyReturn)
		look(a, "signed result", "WWW")
	})
}

func TestTheViewerFitsInEveryLanguage(t *testing.T) {
	four, err := replay.ReadFile("../../internal/tetris/versus/testdata/four-seats.json")
	if err != nil {
		t.Fatal(err)
	}
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := uitest.New(t, Game())
		files := map[string]replay.File{"four": four}
		for _, mode := range []tetris.Mode{tetris.Classic, tetris.Marathon, tetris.Ultra} {
			files[string(mode)] = recording(t, mode)
		}
		for name, file := range files {
			var own []string
			for _, seat := range file.Seats {
				own = append(own, seat.Name)
			}
			a.Watch(file)
			a.Settle()
			a.Press(fyne.KeyEnd)
			look(a, "replay of "+name, own...)
		}
	})
}

func TestAMatchFitsInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		for name, keys := range map[string][]fyne.KeyName{
			"one of two": nil, "one of four": {fyne.Key1, fyne.Key1},
			"two of three": {fyne.KeyK}, "two of four": {fyne.KeyK, fyne.Key1, fyne.Key1},
		} {
			a := atMenu(t, tetris.Classic)
			a.Services().Prefs.SetPlayerName("Ada")
			a.Press(fyne.KeyT)
			a.Press(keys...)
			look(a, "lobby for "+name, "Ada")
			a.Press(fyne.KeyReturn)
			a.Pass(time.Second)
			look(a, "countdown for "+name, "Ada")
		}

		for seats := match.MinSeats; seats <= match.MaxSeats; seats += 2 {
			for _, local := range [][]int{{0}, {0, 1}} {
				file := among(seats)
				file.Seats[0].Options, file.Seats[1].Options = json.RawMessage(`{"handicap":2}`), json.RawMessage(`{"handicap":2}`)
				r := showRound(t, file, atSeats(local...)...)
				r.act(1, match.Quit)
				for _, b := range r.view.boards {
					b.callout.announce(feats(tetris.Clear{Lines: 2, Spin: tetris.FullSpin, BackToBack: true})...)
				}
				look(r.arcade, fmt.Sprint("round for ", len(local), " of ", seats), "One", "Two", "Three", "Four")
			}
		}
	})
}

func TestAMatchsResultFitsInEveryLanguage(t *testing.T) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := atMenu(t, tetris.Classic)
		a.Services().Prefs.SetPlayerName("Ada")
		a.Press(fyne.KeyT, fyne.KeyReturn)
		a.Await("the result", func() bool {
			a.Press(fyne.KeySpace)
			a.Frame(100 * time.Millisecond)
			return a.Button("Rematch") != nil
		})
		look(a, "match result", "Ada")
	})
}

func TestAGameGoesOnInAnotherLanguage(t *testing.T) {
	defer say.Use(say.English)
	a, game := playing(t, tetris.Sprint)
	a.Press(fyne.KeySpace)
	pass(a, 5)
	prefs.Language.Set(a.Services().Prefs, say.Pseudo)
	a.Frame(0)
	a.Services().Dialogs.CloseAll()
	a.Frame(0)
	equal(t, "the language", say.Current(), say.Pseudo)
	a.Expect("paused (a game's state)", say.Upper(say.Text("Lines to go")), say.Upper(say.Text("Next (pieces)")))
	equal(t, "the game", screenOf[*playScreen](t, a).Engine(), game)
	a.Press(fyne.KeyP, fyne.KeySpace)
	pass(a, 1)
	equal(t, "pieces", game.Pieces(), 2)

	a.Press(fyne.KeyEscape)
	a.Expect("Clear 40 lines against the clock.", "Marathon")
}
