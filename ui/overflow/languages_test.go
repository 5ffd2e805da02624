package overflow

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/overflow"
	"gridcade/games/overflow/vox/voxtest"
	"gridcade/games/overflow/worlds"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/screentest"
	"gridcade/ui/uitest"
)

// sightseer checks each screen with the keyboard's hints and with a gamepad's.
type sightseer struct {
	arcade
	check screentest.Look
	pad   uitest.Pad
}

func tour(t *testing.T, visit func(sightseer)) {
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := openTiny(t)
		a.Services().Prefs.SetPlayerName("Ada")
		visit(sightseer{a, look, a.Plug(0)})
	})
}

func (s sightseer) look(screen string) {
	s.t.Helper()
	own := slices.Concat(worlds.Names(), []string{"tiny", "Ada", ".vox"})
	s.pad.Press(gamepad.LookUp)
	s.relayout()
	s.check(s.Arcade, screen+" by pad", own...)
	s.Press(fyne.KeyF9)
	s.relayout()
	s.check(s.Arcade, screen, own...)
}

// relayout does what a real window does by itself when the caps change size.
func (s sightseer) relayout() {
	s.Services().Navigator.Relayout()
	s.Services().Dialogs.Refresh()
}

// skip lets time pass in long frames, which is quicker.
func (a arcade) skip(d time.Duration) {
	const frame = 100 * time.Millisecond
	for range d / frame {
		a.Frame(frame)
		a.Settle()
	}
}

func TestTheMapsFitInEveryLanguage(t *testing.T) {
	tour(t, func(s sightseer) {
		s.look("chooser")
		s.Press(fyne.KeyDown)
		s.look("chooser's buttons")
		s.chooseAndStart("tiny")
		s.skip(time.Second)
		s.Press(fyne.KeyEscape)
		s.Expect("Continue")
		s.look("chooser with Continue")
		s.chooser().pace.flip()
		s.Click("Top ten")
		s.look("gentle top ten")
		s.Click("Close")
		s.Click("Help")
		s.look("help")
		s.Press(fyne.KeyEscape)

		for i := range mapsPerPage {
			voxtest.Write(s.t, s.mapsFolder(), fmt.Sprintf("tiny%d.vox", i), voxtest.Cube(3))
		}
		voxtest.Write(s.t, s.mapsFolder(), "tiny9.vox", []byte("hello"))
		lastMap.Set(s.Services().Prefs, "tiny9")
		s.Open(overflow.ID)
		s.Settle()
		s.look("broken map")
		s.Click("All maps")
		s.look("all maps")
		s.Click("Remove the map")
		s.look("removing")
		s.Press(fyne.KeyEscape)

		s.OpenFile(voxtest.Write(s.t, s.t.TempDir(), "tiny.vox", voxtest.Cube(5)))
		s.Settle()
		s.Expect("Replace the map?")
		s.look("replacing")
		s.Press(fyne.KeyEscape)
		s.OpenFile(voxtest.Write(s.t, s.t.TempDir(), "tiny.vox", []byte("hello")))
		s.Settle()
		s.Expect("The map cannot be added")
		s.look("not added")
	})
}

func TestAGameFitsInEveryLanguage(t *testing.T) {
	tour(t, func(s sightseer) {
		s.countIn("tiny")
		s.look("countdown")
		s.skip(countdownTime + time.Second)
		s.Press(fyne.KeyF)
		s.look("first game")
		s.Click("Pause")
		s.look("pause")
		s.game().toggleTopTen()
		s.look("top ten in a game")
		s.Click("Close")
		s.Click("Resume")
		s.Click("Try the chase camera")
		s.look("chase")
		s.Press(fyne.KeySpace)
		s.look("follow")
		s.Press(fyne.KeySpace)
		s.lose()
		s.skip(time.Second)
		s.Expect("Best score!")
		s.look("name entry")
		s.Press(fyne.KeyReturn)
		s.look("result with the top ten")
		s.Click("Close")
		s.look("result")
		s.game().result.Show(overlay.Verdict{Title: say.Text("You covered the world!"), Won: true})
		s.look("win")
	})
}

func TestAReplayFitsInEveryLanguage(t *testing.T) {
	tour(t, func(s sightseer) {
		path := voxtest.Write(s.t, s.t.TempDir(), "tiny.json", replayOn("tiny", voxtest.Cube(4)))
		file, err := replay.ReadFile(path)
		if err != nil {
			s.t.Fatal(err)
		}
		s.Watch(file)
		s.Settle()
		s.look("replay")
		s.Services().Navigator.Game().Exported(s.Services(), file, path)
		s.Settle()
		s.Expect("Save the map")
		s.look("exporting")
	})
}

func TestAMatchFitsInEveryLanguage(t *testing.T) {
	for _, pads := range []int{0, 1, 3} {
		screentest.Tour(t, func(t *testing.T, check screentest.Look) {
			a := openTiny(t)
			look := func(screen string) {
				t.Helper()
				check(a.Arcade, fmt.Sprintf("%s of %d", screen, 1+pads), "Ada", "fourcourt")
			}
			a.Services().Prefs.SetPlayerName("Ada")
			a.Click("Together")
			for pad := range pads {
				a.Plug(pad).Press(gamepad.South)
			}
			look("lobby")
			a.Click("Start")
			a.skip(time.Second)
			look("match's countdown")
			a.skip(3 * time.Second)
			look("match")
		})
	}
}

// matchScreen shows a match's view alone.
type matchScreen struct {
	screen.Base
	view screen.MatchView
}

func (m matchScreen) Content() fyne.CanvasObject { return m.view.Content() }

func (m matchScreen) Close() { m.view.Close() }

func TestThePanesOfThoseWhoAreOutFitInEveryLanguage(t *testing.T) {
	const long = "Bartholomew"
	screentest.Tour(t, func(t *testing.T, look screentest.Look) {
		a := openTiny(t)
		matches := a.Services().Navigator.Game().Matches
		setup := replay.File{
			Format: replay.MatchFormat, Game: overflow.ID, Ticks: 600,
			Seats:  []replay.Seat{{Name: "Ada"}, {Name: long}, {Name: "Bo"}, {Name: "Cy"}},
			Inputs: []replay.Input{{Seat: 0, Action: "quit"}, {Seat: 3, Action: "quit"}},
		}
		timeline, err := match.NewTimeline(matches.Rules, setup)
		if err != nil {
			t.Fatal(err)
		}
		view := matches.View(a.Services(), screen.NewLineup(setup,
			screen.LocalSeat{Seat: 0}, screen.LocalSeat{Seat: 2, Controller: input.Controller{Device: input.Pad(0)}},
			screen.LocalSeat{Seat: 3, Controller: input.Controller{Device: input.Pad(1)}}))
		a.Services().Navigator.Show(matchScreen{view: view})
		view.Attach(timeline.State())
		a.Settle()
		for _, moment := range []struct {
			tick        int
			name, shown string
		}{
			{10, "just out", say.Text("%s left the round", "Ada")},
			{160, "following", say.Text("Following %s (a player, with the camera)", long)},
		} {
			timeline.RunTo(moment.tick)
			view.Draw(motion.Moment{Ticks: moment.tick})
			a.Expect(moment.shown)
			look(a.Arcade, moment.name, "Ada", long, "Bo", "Cy")
		}
	})
}
