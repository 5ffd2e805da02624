package conquer

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/ui/internal/say"
)

func TestAMatchGoesOnInAnotherLanguage(t *testing.T) {
	simulate(t, func(r *rig) {
		rival := r.playBo(smallBoard)
		r.claimAs(rival, corner)
		rival.Close()
		r.press(fyne.KeyRight)
		cursor := r.cursor()
		r.speak(say.Pseudo)
		r.Expect(say.Text("%s dropped out", "Bo"), say.Upper(say.Text("Race to the target")))
		r.expectNot("Bo dropped out")
		if r.cursor() != cursor || r.tile(corner).Owner != bo {
			t.Errorf("the cursor is at %v, and the corner is %+v", r.cursor(), r.tile(corner))
		}

		r.wait(smallBoard.TimeLimit + time.Second)
		r.Expect("Rematch")
		r.speak(say.English)
		r.Expect("Rematch", "Boxes")
		if rounds, err := r.Store.Rounds(); len(rounds) != 1 || err != nil {
			t.Errorf("the store has %+v, %v", rounds, err)
		}
	})
}
