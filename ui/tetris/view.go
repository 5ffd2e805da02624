package tetris

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui"
	"gridcade/ui/play"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/tetris/internal/sounds"
	"gridcade/ui/widgets"
)

const greyOut = 280 * time.Millisecond

// player is what a view has only when someone plays, rather than watches.
type player struct {
	keymap      keymap
	togglePause func()
}

// view shows a game and plays its sounds. Each part refreshes itself only when
// its own picture changes, so most frames draw nothing.
type view struct {
	shell  *ui.Shell
	mode   tetris.Mode
	player *player

	well       *well
	next, hold *tray
	figures    *figures
	callout    *callout
	status     *status
	music      music

	game     *tetris.Game
	lastLock lock
	endedFor time.Duration
}

// lock is a Locked event and the tick of it.
type lock struct {
	tetris.Event
	at int
}

func newView(shell *ui.Shell, mode tetris.Mode, p *player) *view {
	return &view{
		shell: shell, mode: mode, player: p,
		well:    newWell(shell, mode.Features().Rows),
		next:    newTray(shell, "NEXT", mode.Features().Previews),
		hold:    newTray(shell, "HOLD", 1),
		figures: newFigures(mode),
		callout: newCallout(),
		status:  newStatus(p),
		music:   music{speaker: shell.Speaker},
	}
}

func (v *view) Content() fyne.CanvasObject {
	left := widgets.Column(1)
	if v.mode.Features().Hold {
		left.Add(v.hold)
	}
	left.Add(v.figures.progress())
	left.Add(v.callout.content)
	left.Add(layout.NewSpacer())
	if v.player != nil {
		left.Add(widgets.NewKeyList(v.player.keymap.brief().hints()...))
	}
	right := widgets.Sandwich(1, nil, v.next.above(v.figures.standing()), v.status)
	return newZoom(v.mode, v.next, v.hold, v.figures, v.callout).stage(left, v.well, right)
}

func (v *view) Attach(game *tetris.Game) {
	v.game, v.lastLock, v.endedFor = game, lock{}, 0
	v.callout.say(nil)
	v.well.points.clear()
	game.Listen(v.hear)
}

func (v *view) hear(event tetris.Event) {
	v.shell.Speaker.Play(sounds.Of(event, v.game.Status()))
	switch event.Type {
	case tetris.Locked:
		v.lastLock = lock{event, v.game.Ticks()}
		v.callout.announce(v.game.Ticks(), feats(event.Clear)...)
		v.well.points.launch(v.lastLock)
	case tetris.LevelRose:
		v.callout.announce(v.game.Ticks(), fmt.Sprint("Level ", v.game.Level()))
	}
}

func (v *view) Draw(now play.Moment) {
	game, ended := v.game, v.game.Status() != games.Playing
	moment := blocks.Moment{Hidden: now.Paused && v.player != nil, Calm: v.shell.ReducedMotion()}
	if ended {
		v.endedFor += now.Elapsed
		moment.Greyed = min(1, float64(v.endedFor)/float64(greyOut))
	} else {
		moment.Locked, moment.LockedAt = v.lastLock.Piece, v.lastLock.at
	}
	v.well.show(blocks.Compose(game, moment))
	v.well.points.follow(now.Ticks, ended || moment.Hidden, moment.Calm)
	v.well.notice.follow(game, moment, v.player)

	if moment.Hidden {
		v.next.show(false)
		v.hold.show(false)
	} else {
		v.next.show(false, game.Next()...)
		v.hold.show(!game.CanHold(), game.Held())
	}
	v.figures.show(game)
	v.callout.follow(now.Ticks)
	v.status.show(game.Status(), now.Paused)
	v.music.follow(game.Level(), !now.Paused && !ended)
}

func (v *view) Close() { v.shell.Speaker.StopTune() }
