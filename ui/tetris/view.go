package tetris

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/sound"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/tetris/internal/sounds"
	"gridcade/ui/widgets"
)

const lockFlash = 150 * time.Millisecond

// view shows a game and plays its sounds. Each part refreshes itself only when
// its own picture changes, so most frames draw nothing.
type view struct {
	mode    tetris.Mode
	clock   *motion.Clock
	speaker *sound.Speaker

	well       *well
	next, hold *tray
	figures    *figures
	callout    *callout
	status     *status
	legend     fyne.CanvasObject // nil in a replay
	music      music

	game   *tetris.Game
	locked tetris.Piece // the last to lock, which flashes
	flash  motion.Tween
	greyed motion.Glide
}

func newView(mode tetris.Mode, p *prefs.Prefs, clock *motion.Clock, speaker *sound.Speaker) *view {
	return &view{
		mode: mode, clock: clock, speaker: speaker,
		well:    newWell(p, clock, mode.Features().Rows),
		next:    newTray(p, "NEXT", mode.Features().Previews),
		hold:    newTray(p, "HOLD", 1),
		figures: newFigures(mode),
		callout: newCallout(clock),
		status:  newStatus(),
		music:   music{speaker: speaker},
	}
}

// addControls makes this the view of a game that is played, rather than watched.
func (v *view) addControls(legend, pauseMenu fyne.CanvasObject, togglePause func()) {
	v.legend, v.status.onTapped = legend, togglePause
	v.well.cards = append(v.well.cards, pauseMenu)
}

func (v *view) Content() fyne.CanvasObject {
	left := widgets.Column(1)
	if v.mode.Features().Hold {
		left.Add(v.hold)
	}
	left.Add(v.figures.leftPanel())
	left.Add(v.callout.content)
	left.Add(layout.NewSpacer())
	if v.legend != nil {
		left.Add(v.legend)
	}
	right := widgets.Sandwich(1, nil, v.next.above(v.figures.rightPanel()), v.status)
	return newZoom(v.mode, v.next, v.hold, v.figures, v.callout).stage(left, v.well, right)
}

func (v *view) Attach(game *tetris.Game) {
	v.game, v.flash, v.greyed = game, motion.Tween{}, motion.Glide{}
	v.callout.clear()
	v.well.clear()
	game.Listen(v.onEvent)
}

func (v *view) onEvent(event tetris.Event) {
	v.speaker.Play(sounds.Of(event, v.game.Status()))
	switch event.Type {
	case tetris.Locked:
		if event.Clear.Lines == 0 { // full lines have a flash of their own
			v.locked, v.flash = event.Piece, v.clock.Flourish(lockFlash)
		}
		v.callout.announce(feats(event.Clear)...)
		v.well.points.launch(event)
	case tetris.LevelRose:
		v.callout.announce(fmt.Sprint("Level ", v.game.Level()))
	}
}

func (v *view) Draw(now motion.Moment) {
	game, ended := v.game, v.game.Status() != games.Playing
	hidden := now.Paused && v.legend != nil // a paused replay has nothing to hide
	if ended {
		v.greyed.To(1, v.clock.Tween(motion.Brief))
		v.well.showResult(game)
	}
	v.well.show(blocks.Compose(game, blocks.Moment{
		Locked: v.locked, Flash: v.flash.Left(), Greyed: v.greyed.Value(), Hidden: hidden, Calm: v.clock.Reduced,
	}))
	v.well.points.update(ended || hidden)

	if hidden {
		v.next.show(false)
		v.hold.show(false)
	} else {
		v.next.show(false, game.Next()...)
		v.hold.show(!game.CanHold(), game.Held())
	}
	v.figures.show(game)
	v.callout.update()
	v.status.show(game.Status(), now.Paused)
	v.music.follow(game.Level(), !now.Paused && !ended)
}

func (v *view) Close() {
	v.speaker.StopTune()
	// The painters hold the backdrop and the sprites.
	v.well.painter, v.next.painter, v.hold.painter = blocks.Well{}, blocks.Tray{}, blocks.Tray{}
}
