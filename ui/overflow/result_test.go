package overflow

import (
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
