package conquer

import (
	"encoding/json"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/prefs"
)

func TestTheLobbyStartsWithTheReleasedOptionsButNoOldClients(t *testing.T) {
	simulate(t, func(r *rig) {
		released := json.RawMessage(`{"Size": 8, "Goal": "majority", "TimeLimit": 120000000000, "OldClients": true}`)
		prefs.Setting[json.RawMessage]{Key: hostSetting.Key}.Set(r.Services().Prefs, released)
		r.press(fyne.KeyT)
		r.Expect("8 × 8 boxes", "More than half", "2 minutes", "Not admitted")
	})
}

func TestAChangeThatEjectsAnOldClientIsAskedFirst(t *testing.T) {
	simulate(t, func(r *rig) {
		r.meet(smallBoard)
		if err := r.presence.Host().AdmitOldClients(true, false); err != nil {
			r.t.Fatal(err)
		}
		r.connect()
		r.wait(time.Second)
		r.Expect("8 × 8 boxes", "Player 1")
		r.press(fyne.KeyUp, fyne.KeyUp, fyne.KeyUp, fyne.KeyUp, fyne.KeyUp, fyne.KeyRight)
		r.Expect("Eject them?")
		r.click("Cancel")
		r.Expect("8 × 8 boxes", "Player 1")
	})
}
