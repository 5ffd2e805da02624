package tetris

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridcade/internal/tetris/versus"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/seats"
	"gridcade/ui/internal/stencil"
	"gridcade/ui/widgets"
)

// flights shows the attacks that are on their way, each as a comet from the
// attacker's well to its target's meter.
type flights struct {
	content *fyne.Container
	boards  []*board
	clock   *motion.Clock
	comets  []*comet // as many as have ever flown at once
}

// comet is a head with the attacker's mark, and a tail. Its pictures only move,
// so a flight uploads nothing after its first frame.
type comet struct {
	balls [6]*canvas.Raster // the head is the first
	seat  int
}

func newFlights(boards []*board, clock *motion.Clock) *flights {
	return &flights{content: container.NewWithoutLayout(), boards: boards, clock: clock}
}

func (f *flights) draw(m *versus.Match, fraction float64, hidden bool) {
	flying := 0
	for flight := range m.Flights() {
		if hidden {
			break
		}
		if flying == len(f.comets) {
			f.addComet()
		}
		f.fly(f.comets[flying], flight, fraction)
		flying++
	}
	for _, c := range f.comets[flying:] {
		for _, ball := range c.balls {
			widgets.SetVisible(ball, false)
		}
	}
}

func (f *flights) addComet() {
	c := &comet{}
	for i := len(c.balls) - 1; i >= 0; i-- {
		c.balls[i] = widgets.NewPicture(func(dst *image.RGBA) { c.paint(dst, i) })
		c.balls[i].Hidden = true
		f.content.Objects = append(f.content.Objects, c.balls[i])
	}
	f.comets = append(f.comets, c)
}

func (c *comet) paint(dst *image.RGBA, ball int) {
	side := min(dst.Rect.Dx(), dst.Rect.Dy())
	clear(dst.Pix)
	stencil.New(side, stencil.Disc(0.48)).Paint(dst, seats.Color(c.seat), 1-float64(ball)/float64(len(c.balls)))
	if ball == 0 {
		stencil.New(side, seats.Mark(c.seat).Scaled(1.25)).Paint(dst, seats.MarkInk, 0.75)
	}
}

func (f *flights) fly(c *comet, flight versus.Flight, fraction float64) {
	const ticksApart, shrinking = 0.55, 0.12
	from, to := f.boards[flight.From], f.boards[flight.To]
	head := max(from.well.cell(), to.well.cell(), 16) * (0.9 + 0.15*float32(min(flight.Rows, 6)))
	recoloured := c.seat != flight.From
	c.seat = flight.From
	for i, ball := range c.balls {
		progress := (float64(flight.Age) + fraction - ticksApart*float64(i)) / versus.TravelTicks
		side := inPixels(head * (1 - shrinking*float32(i)))
		at := path(from, to, float32(progress)).SubtractXY(side/2, side/2)
		if at != ball.Position() || side != ball.Size().Width {
			widgets.Place(ball, at.X, at.Y, side, side)
		}
		if widgets.SetVisible(ball, i == 0 || progress >= 0 && !f.clock.Reduced); recoloured {
			ball.Refresh()
		}
	}
}

// path arches over the stacks, and falls on top of the rows that already wait.
func path(from, to *board, progress float32) fyne.Position {
	well, meter := from.well.Size(), to.meter.Size()
	start := from.content.Position().Add(from.well.Position()).AddXY(well.Width/2, well.Height/2)
	waiting := to.well.cell() * float32(min(to.waiting.Waiting+1, modern.Rows))
	end := to.content.Position().Add(to.meter.Position()).AddXY(meter.Width/2, meter.Height-waiting)
	arch := well.Height * 1.4 * progress * (1 - progress)
	return fyne.NewPos(start.X+(end.X-start.X)*float32(motion.EaseOut(float64(progress))), start.Y+(end.Y-start.Y)*progress-arch)
}
