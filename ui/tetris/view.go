package tetris

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/music"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/sound"
	"gridcade/ui/tetris/internal/blocks"
	"gridcade/ui/tetris/internal/sounds"
	"gridcade/ui/widgets"
)

// view shows a game and plays its sounds. Each part refreshes itself only when
// its own picture changes, so most frames draw nothing.
type view struct {
	mode    tetris.Mode
	speaker *sound.Speaker

	well    *well
	trays   trays
	figures *figures
	callout *callout
	status  *status
	result  *overlay.Result
	legend  fyne.CanvasObject // nil in a replay
	music   *music.Player

	game *tetris.Game
}

func newView(options tetris.Options, p *prefs.Prefs, clock *motion.Clock, speaker *sound.Speaker) *view {
	mode := options.Mode
	v := &view{
		mode: mode, speaker: speaker,
		well:    newWell(func() blocks.Style { return blocks.ThemeStyle(p.Marks()) }, clock, mode.Features().Rows),
		trays:   trays{newTray(p, "NEXT", mode.Features().Previews), newTray(p, "HOLD", 1)},
		figures: newFigures(mode),
		callout: newCallout(clock, calloutLines),
		result:  overlay.NewResult(clock),
		status:  newStatus(),
		music:   music.NewPlayer(speaker, sounds.Song),
	}
	v.well.cards, v.well.clearTicks = []fyne.CanvasObject{v.result.Card}, tetris.VanishTicks
	if options.Clear != nil && mode != tetris.Classic {
		v.well.clearTicks = *options.Clear
	}
	return v
}

// addControls makes this the view of a game that is played, rather than watched.
func (v *view) addControls(legend, pauseMenu fyne.CanvasObject, togglePause func()) {
	v.legend, v.status.onTapped = legend, togglePause
	v.well.cards = append(v.well.cards, pauseMenu)
}

func (v *view) Content() fyne.CanvasObject {
	left := widgets.Column(1)
	if v.mode.Features().Hold {
		left.Add(v.trays.hold)
	}
	left.Add(v.figures.leftPanel())
	left.Add(v.callout.content)
	left.Add(layout.NewSpacer())
	if v.legend != nil {
		left.Add(v.legend)
	}
	right := widgets.Sandwich(1, nil, v.trays.next.above(v.figures.rightPanel()), v.status)
	return newZoom(v.mode, v.trays.next, v.trays.hold, v.figures, v.callout).stage(left, v.well, right)
}

func (v *view) Attach(game *tetris.Game) {
	v.game = game
	v.result.Card.Hide()
	v.callout.clear()
	v.well.clear()
	game.Listen(v.onEvent)
}

func (v *view) onEvent(event tetris.Event) {
	v.speaker.Play(sounds.Of(event, v.game.Status()))
	switch event.Type {
	case tetris.Locked:
		v.well.onLock(v.game, event)
		v.callout.announce(feats(event.Clear)...)
		v.well.points.launch(event)
	case tetris.LevelRose:
		v.callout.announce(fmt.Sprint("Level ", v.game.Level()))
	}
}

func (v *view) Draw(now motion.Moment) {
	game, ended := v.game, v.game.Status() != games.Playing
	hidden := now.Paused && v.legend != nil // a paused replay has nothing to hide
	if ended && !v.result.Card.Visible() {
		v.result.Show(verdict(game))
		v.well.Refresh()
	}
	v.well.show(game, hidden)
	v.well.points.update(ended || hidden)
	v.trays.show(game, hidden)
	v.figures.show(game)
	v.callout.update()
	v.status.show(game.Status(), now.Paused)
	v.music.FollowAt(sounds.Tempo(game.Level()), !now.Paused && !ended)
}

func (v *view) Close() {
	v.music.Stop()
	v.well.close()
	v.trays.close()
}
