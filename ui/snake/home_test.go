package snake

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridcade/games/snake"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func TestEnterPlaysTheDefaults(t *testing.T) {
	a := openForm(t)
	a.Expect("25 × 25", "+40")
	a.Press(fyne.KeyReturn)
	if s := playOf(a); s.Options != snake.Rules.Defaults || s.Seed() != 0 {
		t.Errorf("playing %v with seed %d", s.Options, s.Seed())
	}
}

func TestTheFormIsTypedInPlayedAndRemembered(t *testing.T) {
	a := openForm(t)
	for i, text := range []string{" Zoë ", "9", "333", "9999"} {
		if i > 0 {
			a.Press(fyne.KeyTab)
		}
		a.Type(text)
	}
	a.Press(fyne.KeyReturn)
	want := form{snake.Options{Width: 200, Height: 340}, 500}
	if s := playOf(a); s.Options != want.Options || s.Seed() != 500 {
		t.Errorf("playing %v with seed %d, want %v", s.Options, s.Seed(), want)
	}

	a = a.Restart()
	a.Open(snake.Rules.ID)
	if h := homeOf(a); h.form() != want || h.name.Text != "Zoë" {
		t.Errorf("after a restart the form has %q and %v", h.name.Text, h.form())
	}
}

func TestTheDicePickSeeds(t *testing.T) {
	a := openForm(t)
	seeds := map[int]bool{}
	for button := range uitest.Visible[*widgets.Button](a) {
		if button.Icon == diceIcon {
			for range 10 {
				test.Tap(button)
				seeds[homeOf(a).form().Seed] = true
			}
		}
	}
	if len(seeds) < 2 {
		t.Errorf("ten rolls gave the seeds %v", seeds)
	}
}

func TestTheFormStaysPutAsTheBoardChanges(t *testing.T) {
	a := openForm(t)
	h := homeOf(a)
	before := a.App.Driver().AbsolutePositionForObject(h.width)
	h.width.SetValue(snake.MinSide)
	a.Relayout()
	a.Expect("10 × 25")
	if after := a.App.Driver().AbsolutePositionForObject(h.width); after != before {
		t.Errorf("the spinbox moved from %v to %v", before, after)
	}
}

func TestTheFormFollowsANameChangedInTheSettings(t *testing.T) {
	a := openForm(t)
	a.SetFocused(false)
	a.Services().Prefs.SetPlayerName("Kim")
	a.SetFocused(true)
	a.Frame(0)
	a.Expect("Kim")
}

// formAsAda opens the form of a player who has a name and a kept game.
func formAsAda(t *testing.T) *uitest.Arcade {
	t.Helper()
	a := startSmall(t, "Ada")
	a.Press(fyne.KeyDown, fyne.KeyEscape)
	return a
}

func TestTheNameIsSavedOnlyWhenAGameStartsWithIt(t *testing.T) {
	for way, c := range map[string]struct {
		key  fyne.KeyName
		want string
	}{"back": {fyne.KeyEscape, "Ada"}, "continue": {fyne.KeyF2, "Ada"}, "play": {fyne.KeyReturn, "Adamc"}} {
		t.Run(way, func(t *testing.T) {
			a := formAsAda(t)
			if a.Press(fyne.KeyM, fyne.KeyC); homeOf(a).name.Text != "Adamc" {
				t.Errorf("typing made the name %q", homeOf(a).name.Text)
			}
			a.Press(c.key)
			if got := a.Restart().Services().Prefs.PlayerName(); got != c.want {
				t.Errorf("the arcade's name is %q, want %q", got, c.want)
			}
		})
	}
}

func TestOutsideTheFieldsMMutesAndCContinues(t *testing.T) {
	a := formAsAda(t)
	a.Press(fyne.KeyUp, fyne.KeyM, fyne.KeyC)
	if p := a.Services().Prefs; !prefs.Muted.Get(p) || p.PlayerName() != "Ada" || !engine(a).Started() {
		t.Errorf("muted: %v, name: %q, continued: %v", prefs.Muted.Get(p), p.PlayerName(), engine(a).Started())
	}
}

func TestContinueShowsAKeyThatWorksInAField(t *testing.T) {
	if openForm(t).Shows("F2") {
		t.Error("the key shows with no game to continue")
	}
	a := formAsAda(t)
	a.Expect("F2 Continue")
	if a.Press(fyne.KeyF2); !engine(a).Started() {
		t.Error("F2 did not continue")
	}
}

func TestDirectionsReachEveryControl(t *testing.T) {
	keys := map[rune]fyne.KeyName{'u': fyne.KeyUp, 'd': fyne.KeyDown, 'l': fyne.KeyLeft, 'r': fyne.KeyRight}
	buttons := map[rune]gamepad.Button{'u': gamepad.Up, 'd': gamepad.Down, 'l': gamepad.Left, 'r': gamepad.Right}
	for _, device := range []string{"keys", "pad"} {
		t.Run(device, func(t *testing.T) {
			a := formAsAda(t)
			h, pad := homeOf(a), a.Plug(0)
			before, width, height, seed := h.form(), h.width.Field(), h.height.Field(), h.seed.Field()
			dice, play := a.Button("Random seed"), a.Button("Play")
			want := []fyne.Focusable{
				a.Button("Games"), h.name, width, height, seed, dice, h.gentle, play, a.Button("Together"), h.kept.Button,
				play, h.gentle, seed, height, seed, dice, seed, dice, a.Button("Help"),
			}
			for i, way := range "udddddddrduuuuddldr" {
				if device == "pad" {
					pad.Press(buttons[way])
				} else {
					a.Press(keys[way])
				}
				if a.Focused() != want[i] {
					t.Fatalf("step %d took the focus to the wrong %T", i+1, a.Focused())
				}
			}
			if h.form() != before {
				t.Errorf("passing through changed the form to %v", h.form())
			}
		})
	}
}

func TestATypedNumberSurvivesEsc(t *testing.T) {
	a := openForm(t)
	a.Press(fyne.KeyDown)
	a.Type("300")
	a.Press(fyne.KeyEscape, fyne.KeyReturn)
	a.Expect("15 × 25")
}

func TestPlayAsksBeforeReplacingALongGame(t *testing.T) {
	a := formWithKept(t, "trapped", 1)
	a.Type("Kim")
	a.Press(fyne.KeyReturn)
	a.Expect("Replace the kept game?")
	if a.Click("Cancel"); a.Button("Continue") == nil || a.Services().Prefs.PlayerName() != "" {
		t.Fatalf("Cancel lost the game or saved the name: %s", a.Text())
	}
	a.Click("Play")
	if a.Click("New game"); engine(a).Started() || a.Services().Prefs.PlayerName() != "Kim" {
		t.Errorf("no new game began under the typed name: %s", a.Text())
	}
}

func TestAPadTypesANameOnTheScreen(t *testing.T) {
	a := openForm(t)
	pad := a.Plug(0)
	if pad.Press(gamepad.Down); a.Shows("Type name") {
		t.Error("a number's field offers to type a name")
	}
	pad.Press(gamepad.Up)
	a.Expect("Type name")
	pad.Press(gamepad.South, gamepad.South, gamepad.South, gamepad.West) // two As, and one erased
	pad.Press(gamepad.RightShoulder, gamepad.Right, gamepad.South, gamepad.RightShoulder, gamepad.South, gamepad.East)
	if name := homeOf(a).name; name.Text != "Abá" || a.Focused() != name {
		t.Errorf("the name is %q, and the focus is on a %T", name.Text, a.Focused())
	}
}
