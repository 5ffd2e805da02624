package overflow

import (
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games"
	"gridcade/games/overflow"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// figures are the numbers beside the picture.
type figures struct {
	panel                               *fyne.Container
	score, length, speed, boost, shield *widgets.Figure
	shown                               readings
}

type readings struct {
	score, length, speed int
	boosts               [overflow.MaxBoosts]int // in seconds
	shield               [1]int
}

func newFigures() *figures {
	f := &figures{
		score: widgets.NewFigure(say.Text("Score")), length: widgets.NewFigure(say.Text("Length")), speed: widgets.NewFigure(say.Text("Speed")),
		boost: widgets.NewFigure(say.Text("Boost (extra speed)")), shield: widgets.NewFigure(say.Text("Shield")),
	}
	f.score.TextSize, f.score.Color = look.Title, look.Accented
	f.boost.TextSize, f.shield.TextSize = look.Large, look.Large
	f.panel = widgets.NewCard(look.Line, widgets.Pad(2, 2, widgets.AtLeast(10*look.Unit, 0, widgets.Column(0, f.score, f.length, f.speed, f.boost, f.shield))))
	return f
}

func (f *figures) show(g *overflow.Game) {
	now := readings{score: int(g.Score()), length: g.Length(), speed: g.Speed(), shield: [1]int{secondsOf(g.ShieldLeft())}}
	for i, ticks := range g.BoostsLeft() {
		now.boosts[i] = secondsOf(ticks)
	}
	if now == f.shown {
		return
	}
	f.shown = now
	f.score.SetNumber(now.score)
	f.length.SetNumber(now.length)
	f.speed.SetNumber(now.speed)
	showTimers(f.boost, look.Success, now.boosts[:])
	showTimers(f.shield, look.Danger, now.shield[:])
}

// secondsOf rounds up, so that a running timer never reads 0.
func secondsOf(ticks int) int { return (ticks + games.TicksPerSecond - 1) / games.TicksPerSecond }

func showTimers(figure *widgets.Figure, color fyne.ThemeColorName, seconds []int) {
	var running []string
	for _, left := range seconds {
		if left > 0 {
			running = append(running, strconv.Itoa(left))
		}
	}
	if len(running) == 0 {
		figure.Color = look.Quiet
		figure.SetText("–")
		return
	}
	figure.Color = color
	figure.SetText(say.Text("%s s (seconds)", strings.Join(running, "·")))
}

// frameRate counts the pictures that are drawn.
type frameRate struct {
	chip     *fyne.Container
	text     *widgets.Text
	pictures int
	counted  time.Duration
}

func newFrameRate(visible bool) *frameRate {
	r := &frameRate{text: widgets.NewHeading(frameRateLabel("–"), look.Body).Centered()}
	r.chip = newChip(widgets.AtLeast(7*look.Unit, 3*look.Unit, r.text))
	r.chip.Hidden = !visible
	return r
}

func frameRateLabel(rate string) string { return say.Text("%s fps (frames a second)", rate) }

func (r *frameRate) count(drawn bool, elapsed time.Duration) {
	if !r.chip.Visible() {
		return
	}
	if drawn {
		r.pictures++
	}
	if r.counted += elapsed; r.counted >= time.Second {
		r.text.SetText(frameRateLabel(say.Decimal(float64(r.pictures)/r.counted.Seconds(), 0)))
		r.pictures, r.counted = 0, 0
	}
}
