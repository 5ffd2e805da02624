package snake

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/internal/arena"
	"gridcade/internal/arena/flat"
	"gridcade/internal/match"
	"gridcade/ui/internal/arenaview"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/music"
	"gridcade/ui/internal/screen"
	"gridcade/ui/snake/internal/art"
	"gridcade/ui/snake/internal/song"
	"gridcade/ui/snake/internal/track"
	"gridcade/ui/widgets"
)

// In the seconds after a snake goes out it lies still and then fades, and the spot
// stays marked for a while longer.
const lyingSeconds, fadingSeconds, markedSeconds = 0.3, 0.6, 2.0

// matchView shows a match and plays its sounds. It draws from the state alone,
// which a rollback may change; events only start effects.
type matchView struct {
	screen.Services
	music  *music.Player
	lineup screen.Lineup
	strip  *arenaview.Strip
	board  *board
	labels *labels

	state        *match.State
	game         *arena.Game
	tracks       []track.Track
	time         arenaview.Clock
	meals, pops  motion.Particles[image.Point]
	scene, drawn art.Scene
}

func newMatchView(services screen.Services, lineup screen.Lineup) screen.MatchView {
	v := &matchView{Services: services, lineup: lineup, strip: arenaview.NewStrip(lineup), board: newBoard(1, 1)}
	v.music = music.NewPlayer(services.Speaker, song.Song)
	v.labels = newLabels(services.Input, lineup, v.board)
	return v
}

func (v *matchView) Content() fyne.CanvasObject {
	return widgets.Sandwich(1, v.strip.Content, v.labels.content, nil)
}

func (v *matchView) Attach(state *match.State) {
	v.state, v.game, v.time = state, arena.Of(state), arenaview.Clock{}
	v.tracks = make([]track.Track, state.Seats())
	v.meals.Clear()
	v.pops.Clear()
	v.game.Listen(v.react)
}

func (v *matchView) Close() {
	v.music.Stop()
	v.board.free()
}

func (v *matchView) react(event arena.Event) {
	if effect := matchSounds.Of(event, v.game, v.lineup); effect != nil {
		v.Speaker.Play(effect)
	}
	if event.Kind == arena.Ate {
		cell := flat.BoardOf(v.game).Point(event.At.Cell())
		v.meals.Add(cell, v.Clock.Tween(games.Duration(v.game.Timing().Step)))
		v.pops.Add(cell, v.Clock.Flourish(motion.Brief))
	}
}

func (v *matchView) Draw(now motion.Moment) {
	v.music.Follow(!now.Counting && !now.Paused && !v.state.Over())
	ticks := v.time.Ticks(v.state, now)
	v.scene.Clear(flat.BoardOf(v.game).Size())
	if !now.Counting { // until then the seed is wrong, and so is the food
		v.addFood()
	}
	for seat := range v.tracks {
		v.tracks[seat].Follow(v.game, seat, ticks, now.Elapsed.Seconds())
		v.addSnake(seat, ticks, now.Counting)
	}
	if !v.scene.Equal(&v.drawn) {
		v.drawn.CopyFrom(&v.scene)
		v.board.show(v.drawn)
	}
	v.labels.place()
	v.strip.Draw(v.game)
}

func (v *matchView) addFood() {
	for _, cell := range v.game.Food() {
		v.scene.Food = append(v.scene.Food, art.Sign{Cell: flat.BoardOf(v.game).Point(cell), Size: 1})
	}
	for cell, progress := range v.meals.All() {
		v.scene.Food = append(v.scene.Food, swallowed(cell, progress))
	}
	for cell, progress := range v.pops.All() {
		v.scene.Pops = append(v.scene.Pops, art.Sign{Cell: cell, Size: 1 - progress})
	}
}

func (v *matchView) addSnake(seat int, ticks float64, counting bool) {
	snake, own := v.tracks[seat].Snake(), arenaview.IsLocal(v.lineup, seat)
	snake.Livery, snake.ShowsWay = art.Livery{InMatch: true, Seat: seat, Own: own}, own && counting
	v.labels.showOwn(seat, &snake)
	if fate, out := v.game.Snake(seat).Fate(); out {
		v.addFallen(snake, fate, (ticks-float64(fate.Tick))/games.TicksPerSecond)
		return
	}
	v.labels.hideNews(seat)
	if slices.ContainsFunc(v.scene.Food, func(food art.Sign) bool {
		return food.Cell == snake.Path[0] || isJustAhead(food.Cell, snake.Path[0], snake.Heading)
	}) {
		snake.Face = art.Hungry
	}
	v.scene.Snakes = append(v.scene.Snakes, snake)
}

// addFallen shows a snake that went out some seconds ago.
func (v *matchView) addFallen(snake art.Snake, fate arena.Fate, seconds float64) {
	seat := snake.Livery.Seat
	if v.state.Over() && fate.Tick == v.state.Ticks() { // the last to fall stay, beside the result
		seconds = min(seconds, lyingSeconds)
	}
	snake.Face, snake.Faded = art.Dazed, max(seconds-lyingSeconds, 0)/fadingSeconds
	if snake.Faded < 1 {
		for i, food := range v.scene.Food {
			if slices.Contains(snake.Path[:len(snake.Path)-2], food.Cell) {
				v.scene.Food[i].Size = min(food.Size, motion.EaseOut(snake.Faded))
			}
		}
		v.scene.Snakes = slices.Insert(v.scene.Snakes, 0, snake) // under the living
	}
	if seconds >= markedSeconds {
		v.labels.hideNews(seat)
		return
	}
	crash := v.tracks[seat].Crash(fate.Cause)
	if crash.Size = 1; !v.Clock.Reduced {
		crash.Size = motion.EaseOut(min(seconds, markedSeconds-seconds, 0.12) / 0.12)
	}
	if fate.Cause != arena.Quit {
		v.scene.Crashes = append(v.scene.Crashes, crash)
	}
	v.labels.showNews(seat, v.game, crash.From)
}
