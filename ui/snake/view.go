package snake

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridcade/games"
	"gridcade/games/snake"
	"gridcade/ui"
	"gridcade/ui/look"
	"gridcade/ui/play"
	"gridcade/ui/snake/internal/art"
	"gridcade/ui/widgets"
)

// effectTime is how long a meal's pop and the surround's fade take.
const effectTime = 290 * time.Millisecond

// view shows a game, live or replayed. The play screen arranges its parts its own way.
type view struct {
	shell *ui.Shell
	game  *snake.Game

	field          *field
	surround       *surround
	score, length  *widgets.Figure
	worth, room    *widgets.Figure
	stopwatch      *widgets.Stopwatch
	verdict, tally *widgets.Text // empty until the end

	meal    snake.Event
	popLeft time.Duration
	drawn   picture
	shown   figures
}

// picture is enough to tell whether the board looks as it did.
type picture struct {
	head    image.Point
	glide   float64
	status  games.Status
	popLeft time.Duration
}

// figures is the same for the numbers beside it.
type figures struct {
	score, worth float64
	status       games.Status
}

func newView(shell *ui.Shell, options snake.Options) *view {
	return &view{
		shell:     shell,
		field:     newField(options),
		surround:  newSurround(),
		score:     widgets.NewFigure("Score"),
		length:    widgets.NewFigure("Length"),
		worth:     widgets.NewFigure("Banana worth"),
		room:      widgets.NewFigure("Cells to fill"),
		stopwatch: widgets.NewStopwatch("Time"),
		verdict:   widgets.NewHeading("", look.Heading).Centered(),
		tally:     widgets.NewText("", look.Large, look.Ink).Centered(),
	}
}

func (v *view) Content() fyne.CanvasObject {
	v.surround.radius = look.Radius
	panel := widgets.NewPanel(widgets.Column(1, v.score, v.stopwatch, v.length))
	side := widgets.AtLeast(24*look.Unit, 0, widgets.Column(0, panel, layout.NewSpacer(), v.verdict, v.tally, layout.NewSpacer()))
	return container.NewStack(v.surround, widgets.Pad(1, 1, widgets.NewStage(side, v.field, nil)))
}

func (v *view) Attach(game *snake.Game) {
	v.game, v.popLeft, v.drawn = game, 0, picture{glide: -1}
	game.Listen(v.react)
}

func (*view) Close() {}

func (v *view) react(event snake.Event) {
	switch event.Kind {
	case snake.Ate:
		v.meal, v.popLeft = event, effectTime
		v.shell.Speaker.Play(mealSound(v.game.Length()))
	case snake.Crashed:
		v.shell.Speaker.Play(lament)
	case snake.Filled:
		v.shell.Speaker.Play(fanfare)
	}
}

func (v *view) Draw(now play.Moment) {
	v.stopwatch.Set(games.Duration(now.Ticks))
	v.surround.follow(v.game.Status(), now.Elapsed)
	v.showFigures()
	v.popLeft = max(0, v.popLeft-now.Elapsed)

	current := picture{v.game.Segment(0), v.game.Glide(now.Fraction), v.game.Status(), v.popLeft}
	if current == v.drawn {
		return
	}
	v.drawn = current
	v.field.points = ""
	if v.popLeft > 0 {
		v.field.points = "+" + widgets.Points(v.meal.Points)
	}
	v.field.show(v.scene(current.glide))
}

func (v *view) showFigures() {
	current := figures{v.game.Score(), v.game.Worth(), v.game.Status()}
	if current == v.shown {
		return
	}
	v.shown = current
	score, tally := widgets.Points(v.game.Score()), ""
	if v.game.Status() != games.Playing {
		tally = "Score " + score
	}
	v.score.SetText(score)
	v.length.SetNumber(v.game.Length())
	v.worth.SetText("+" + widgets.Points(v.game.Worth()))
	v.room.SetNumber(v.game.Room())
	v.verdict.SetText(endings[v.game.Status()].verdict)
	v.tally.SetText(tally)
}

func (v *view) scene(glide float64) art.Scene {
	g := v.game
	scene := art.Scene{
		Size: g.Size(), Path: v.field.scene.Path[:0], Heading: g.Heading(),
		Glide: glide, Growing: g.Grew(), Face: face(g), Meal: v.meal.Cell,
	}
	for i := range g.Length() + snake.Trail {
		scene.Path = append(scene.Path, g.Segment(i))
	}
	scene.Food, scene.HasFood = g.Food()
	if !v.shell.ReducedMotion() {
		scene.Pop = float64(v.popLeft) / float64(effectTime)
	}
	return scene
}

// face sticks the tongue out when the bananas are just ahead.
func face(g *snake.Game) art.Face {
	food, _ := g.Food()
	switch ahead := food.Sub(g.Segment(0)); {
	case g.Status() == games.Over:
		return art.Dazed
	case g.Status() == games.Won:
		return art.Happy
	case g.Grew(), ahead == g.Heading(), ahead == g.Heading().Mul(2):
		return art.Hungry
	}
	return art.Calm
}
