package snake

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridcade/games"
	"gridcade/games/snake"
	"gridcade/ui/uitest"
	"gridcade/ui/widgets"
)

func TestEnterPlaysTheDefaults(t *testing.T) {
	a := openForm(t)
	a.Expect("25 × 25", "+40")
	a.Press(fyne.KeyReturn)
	if s := a.Screen().(*playScreen); s.Options != snake.Rules.Defaults || s.Seed() != 0 {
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
	if s := a.Screen().(*playScreen); s.Options != want.Options || s.Seed() != 500 {
		t.Errorf("playing %v with seed %d, want %v", s.Options, s.Seed(), want)
	}

	a = a.Restart()
	a.Open(snake.Rules.ID)
	if h := a.Screen().(*home); h.form() != want || h.name.Text != "Zoë" {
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
				seeds[a.Screen().(*home).form().Seed] = true
			}
		}
	}
	if len(seeds) < 2 {
		t.Errorf("ten rolls gave the seeds %v", seeds)
	}
}

func TestTheFormStaysPutAsTheBoardChanges(t *testing.T) {
	a := openForm(t)
	h := a.Screen().(*home)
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
	a.SetPlayerName("Kim")
	a.SetFocused(true)
	a.Frame(0)
	a.Expect("Kim")
}

func TestThePreviewFitsItsBoardAndAvoidsTheBananas(t *testing.T) {
	for _, options := range []snake.Options{{Width: 200, Height: 200}, {Width: 400, Height: 400}, {Width: 500, Height: 220}, snake.Rules.Defaults} {
		for seed := range games.Seed(maxSeed + 1) {
			game, err := snake.Rules.New(seed, options)
			if err != nil {
				t.Fatal(err)
			}
			scene := preview(game)
			if slices.ContainsFunc(scene.Path, func(cell image.Point) bool {
				return cell == scene.Food || !cell.In(image.Rectangle{Max: scene.Size})
			}) {
				t.Fatalf("%v, seed %d: the snake is on %v and the bananas on %v", options, seed, scene.Path, scene.Food)
			}
		}
	}
}

func TestTheCardIsFilledAtAnySize(t *testing.T) {
	test.NewTempApp(t)
	for _, size := range []image.Point{{1, 1}, {11, 300}, {440, 190}, {441, 537}, {900, 40}} {
		frame := image.NewRGBA(image.Rectangle{Max: size})
		if paintCard(frame); !frame.Opaque() {
			t.Errorf("a card of %v has gaps", size)
		}
	}
}
