package tetris

import (
	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/music"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/prefs"
	"gridcade/ui/internal/say"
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
	summary *technique      // on the result
	footer  *fyne.Container // of the result
	zoom    *zoom
	legend  fyne.CanvasObject // nil in a replay
	music   *music.Player

	game  *tetris.Game
	ahead tetris.Game // kept, so that looking ahead allocates nothing
}

func newView(options tetris.Options, p *prefs.Prefs, clock *motion.Clock, speaker *sound.Speaker) *view {
	mode := options.Mode
	v := &view{
		mode: mode, speaker: speaker,
		well:    newWell(func() blocks.Style { return blocks.ThemeStyle(p.Marks()) }, clock, mode.Features().Rows),
		trays:   newTrays(p, mode.Features().Previews),
		figures: newFigures(mode),
		callout: newCallout(clock, calloutLines),
		result:  overlay.NewResult(clock),
		status:  newStatus(),
		music:   music.NewPlayer(speaker, sounds.Song),
	}
	v.zoom = newZoom(mode, v.trays.next, v.trays.hold, v.figures, v.callout)
	if mode != tetris.Classic {
		v.summary = newTechnique("Pieces a second", "Keys a piece", "Finesse faults")
		v.footer = widgets.Column(1.5, widgets.Pad(0.5, 0, v.summary.content))
		v.result.SetFooter(v.footer)
	}
	v.well.cards, v.well.clearTicks = []fyne.CanvasObject{v.result.Card}, tetris.VanishTicks
	if options.Clear != nil && mode != tetris.Classic {
		v.well.clearTicks = *options.Clear
	}
	return v
}

// addControls makes this the view of a game that is played, rather than watched.
func (v *view) addControls(legend fyne.CanvasObject, togglePause func(), cards ...fyne.CanvasObject) {
	v.legend, v.status.onTapped = legend, togglePause
	v.well.cards = append(v.well.cards, cards...)
}

func (v *view) Content() fyne.CanvasObject {
	left := widgets.Column(1, v.figures.leftPanel(), v.callout.content)
	if v.mode.Features().Hold {
		left = v.trays.hold.above(left)
	}
	right := widgets.Sandwich(1, nil, v.trays.next.above(v.figures.rightPanel()), v.status)
	return v.zoom.stage(widgets.Sandwich(0, nil, left, v.legend), v.well, right)
}

func (v *view) Attach(game *tetris.Game) {
	v.game = game
	v.result.Card.Hide()
	v.callout.clear()
	v.well.clear()
	game.Listen(v.onEvent)
}

func (v *view) onEvent(event tetris.Event) {
	race := v.mode.Features().Race // in which points and levels decide nothing
	if race && event.Type == tetris.LevelRose {
		return
	}
	v.speaker.Play(sounds.Of(event, v.game.Status()))
	switch event.Type {
	case tetris.Locked:
		v.well.onLock(v.game, event)
		v.callout.announce(feats(event.Clear)...)
		if v.figures.pace != nil {
			v.figures.pace.onLock(v.game)
		}
		if !race {
			v.well.points.launch(event)
		}
	case tetris.LevelRose:
		v.callout.announce(say.Text("Level %d", v.game.Level()))
	}
}

func (v *view) Draw(now motion.Moment) {
	game, ended := v.game, v.game.Status() != games.Playing
	hidden := now.Paused && v.legend != nil // a paused replay has nothing to hide
	if ended && !v.result.Card.Visible() {
		if v.summary != nil {
			v.summary.show(game)
		}
		v.result.Show(verdict(game))
		v.well.Refresh()
	}
	v.well.show(game, hidden)
	v.well.points.update(ended || hidden)
	v.trays.show(game, hidden)
	running := !now.Paused && !ended
	v.figures.show(game, running)
	v.callout.update()
	v.status.show(game.Status(), now.Paused)
	v.music.FollowAt(sounds.Tempo(game.Level()), running && now.Ticks > 0)
}

func (v *view) Close() {
	v.music.Stop()
	v.well.close()
	v.trays.close()
}
