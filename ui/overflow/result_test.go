package overflow

import (
	"fmt"
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/input/gamepad"
)

func TestAScoreGetsTheLastPlayersNameOnlyIfThatIsSaved(t *testing.T) {
	press := func(keys ...fyne.KeyName) func(arcade) { return func(a arcade) { a.Press(keys...) } }
	for way, c := range map[string]struct {
		act  func(arcade)
		want string
	}{
		"saved":           {press(fyne.KeyReturn), "Ada"},
		"saved by a pad":  {func(a arcade) { a.Plug(0).Press(gamepad.Start) }, "Ada"},
		"cleared":         {press(fyne.KeyBackspace, fyne.KeyReturn), ""},
		"Esc":             {press(fyne.KeyEscape), ""},
		"F5":              {press(fyne.KeyF5), ""},
		"East":            {func(a arcade) { a.Plug(0).Press(gamepad.East) }, ""},
		"the Maps button": {func(a arcade) { a.Click("Maps") }, ""},
		"typed, then Esc": {press(fyne.KeyB, fyne.KeyEscape), "b"},
		"window closed":   {func(a arcade) { a.Restart() }, "Ada"},
	} {
		t.Run(way, func(t *testing.T) {
			a := startTiny(t)
			a.Services().Prefs.SetPlayerName("Ada")
			a.lose()
			a.Pass(time.Second)
			table := a.game().outcome.Table
			c.act(a)
			if rows, err := a.Store.Top(table); err != nil || len(rows) != 1 || rows[0].Name != c.want {
				t.Errorf("stored %+v, %v; want the name %q", rows, err, c.want)
			}
		})
	}
}

func TestTheResultLeavesTheHeadUncovered(t *testing.T) {
	high := 0
	for _, drag := range []float32{0, 150, 300, 450} {
		t.Run(fmt.Sprint(drag), func(t *testing.T) {
			a := startTiny(t)
			p := a.game()
			p.view.camera.Drag(0, drag)
			a.lose()
			a.Settle()
			at, size := fyne.CurrentApp().Driver().AbsolutePositionForObject, p.view.viewport.Size()
			_, y := p.view.camera.HeadPlace(image.Pt(int(size.Width), int(size.Height)))
			head := at(p.view.viewport).Y + float32(y)
			top := at(p.result.Card).Y
			if head > top-ringRadius && head < top+p.result.Card.Size().Height+ringRadius {
				t.Errorf("the head is at %v, and the card is %v from %v", head, p.result.Card.Size(), top)
			}
			if head < top {
				high++
			}
		})
	}
	if high == 0 {
		t.Error("no snake died above the card")
	}
}
