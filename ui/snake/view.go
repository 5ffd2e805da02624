package snake

import (
	"image"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/snake"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/music"
	"gridcade/ui/internal/overlay"
	"gridcade/ui/internal/say"
	"gridcade/ui/snake/internal/art"
	"gridcade/ui/snake/internal/song"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

// view shows a game, live or replayed. The play screen and replayView each arrange its parts.
type view struct {
	speaker *sound.Speaker
	music   *music.Player
	clock   *motion.Clock
	game    *snake.Game

	board               *board
	surround            surround
	score, length, room *widgets.Figure
	stopwatch           *widgets.Stopwatch

	meal        snake.Event
	points, pop motion.Tween // the two effects of that meal
	drawn       boardState
	path        []image.Point
}

// boardState is enough to tell whether the board looks as it did.
type boardState struct {
	head              image.Point
	status            games.Status
	glide, pointsLeft float64
}

func newView(speaker *sound.Speaker, clock *motion.Clock, options snake.Options) *view {
	return &view{
		speaker:   speaker,
		music:     music.NewPlayer(speaker, song.Song),
		clock:     clock,
		board:     newBoard(options.Width/snake.Step, options.Height/snake.Step),
		score:     widgets.NewFigure(say.Text("Score")),
		length:    widgets.NewFigure(say.Text("Length")),
		room:      widgets.NewFigure(say.Text("Cells to fill")),
		stopwatch: widgets.NewStopwatch(say.Text("Time")),
	}
}

func (v *view) Content() fyne.CanvasObject { return v.board }

func (v *view) Attach(game *snake.Game) {
	v.game, v.points, v.pop, v.drawn = game, motion.Tween{}, motion.Tween{}, boardState{glide: -1}
	v.showFigures()
	game.Listen(v.react)
}

func (v *view) showFigures() {
	v.score.SetText(widgets.Points(v.game.Score()))
	v.length.SetNumber(v.game.Length())
	v.room.SetNumber(v.game.Room())
}

func (v *view) Close() {
	v.music.Stop()
	v.board.free()
}

func (v *view) react(event snake.Event) {
	switch event.Kind {
	case snake.Ate:
		v.meal, v.points, v.pop = event, v.clock.Tween(motion.Brief), v.clock.Flourish(motion.Brief)
		v.showFigures()
		v.speaker.Play(mealSound(v.game.Length()))
	case snake.Crashed:
		v.speaker.Play(lossSound)
	case snake.Filled:
		v.speaker.Play(winSound)
	}
}

func (v *view) Draw(now motion.Moment) {
	v.music.Follow(!now.Paused && v.game.Status() == games.Playing)
	v.stopwatch.Set(games.Duration(now.Ticks))
	v.surround.follow(v.game.Status(), v.clock)

	current := boardState{v.game.Segment(0), v.game.Status(), v.game.Glide(now.Fraction), v.points.Left()}
	if current == v.drawn {
		return
	}
	v.drawn = current
	v.board.points = ""
	if v.points.Running() {
		v.board.points = "+" + widgets.Points(v.meal.Points)
	}
	v.board.show(v.scene(current.glide))
}

// StillTicks implements solo.Foreseeing. A running snake glides all the time.
func (*view) StillTicks(int) int { return 0 }

func (v *view) scene(glide float64) art.Scene {
	g, scene, pop := v.game, v.board.scene, v.pop.Left()
	scene.Clear(g.Size())
	scene.OpenWalls, v.path = g.Wraps(), v.path[:0]
	for i := range g.Length() + snake.Trail {
		v.path = append(v.path, g.Segment(i))
	}
	shown := art.Snake{Path: v.path, Heading: g.Heading(), Glide: glide, Face: face(g), ShowsWay: !g.Started()}
	if food, there := g.Food(); there {
		scene.Food = append(scene.Food, art.Sign{Cell: food, Size: 1 - pop*pop})
	}
	if g.Grew() {
		shown.Ungrown = 1 - glide
		scene.Food = append(scene.Food, swallowed(g.Segment(0), glide))
	}
	scene.Snakes, scene.Pops = append(scene.Snakes, shown), append(scene.Pops, art.Sign{Cell: v.meal.Cell, Size: pop})
	return scene
}

// swallowed is bananas that shrink as a head glides onto them.
func swallowed(cell image.Point, glide float64) art.Sign {
	return art.Sign{Cell: cell, Size: 1 - glide*glide}
}

// isJustAhead reports whether food is near enough for a snake to stick its tongue out.
func isJustAhead(food, head, heading image.Point) bool {
	return food == head.Add(heading) || food == head.Add(heading.Mul(2))
}

func face(g *snake.Game) art.Face {
	food, _ := g.Food()
	switch {
	case g.Status() == games.Over:
		return art.Dazed
	case g.Status() == games.Won:
		return art.Happy
	case !g.Started(), g.Grew(), isJustAhead(food, g.Segment(0), g.Heading()):
		return art.Hungry
	}
	return art.Calm
}

func (v *view) verdict() overlay.Verdict {
	status := v.game.Status()
	return overlay.Verdict{Title: say.Upper(say.Text(endings[status].title)), Detail: say.Text("Score %s", v.score.Text()), Won: status == games.Won}
}
