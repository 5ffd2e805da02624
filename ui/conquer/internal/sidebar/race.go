package sidebar

import (
	"image"

	"fyne.io/fyne/v2/canvas"
	"github.com/fogleman/gg"

	"gridcade/games/conquer"
	"gridcade/ui/conquer/internal/scene"
	"gridcade/ui/internal/seats"
	"gridcade/ui/internal/stencil"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// The chart has room for fewestClaims from the start, and shows the latest mostClaims.
const fewestClaims, mostClaims = 16, 200

// race charts each player's boxes, claim by claim, under a line at the target.
type race struct {
	picture *canvas.Raster
	state   *scene.Scene
	counts  [][conquer.MaxPlayers]int
}

func newRace(state *scene.Scene) *race {
	r := &race{state: state}
	r.picture = widgets.NewPicture(r.paint)
	return r
}

// update adds a step to the chart if a count has changed.
func (r *race) update() {
	var now [conquer.MaxPlayers]int
	for player := range now {
		now[player] = r.state.Board.Count(conquer.Player(player))
	}
	if len(r.counts) > 0 && now == r.counts[len(r.counts)-1] {
		return
	}
	r.counts = append(r.counts[max(0, len(r.counts)-mostClaims):], now)
	r.picture.Refresh()
}

func (r *race) paint(frame *image.RGBA) {
	clear(frame.Pix)
	pen, scale := gg.NewContextForRGBA(frame), float64(widgets.PixelScale())
	mark := 1.5 * look.Unit * scale // the side of one, at the end of each line
	width, height := float64(pen.Width())-conquer.MaxPlayers*mark, float64(pen.Height())-mark
	level := func(boxes int) float64 {
		return mark/2 + height*(1-min(1, float64(boxes)/float64(max(1, r.state.Target))))
	}

	rule := func(y float64, dashes ...float64) {
		pen.SetDash(dashes...)
		pen.DrawLine(0, y, float64(pen.Width()), y)
		pen.Stroke()
	}
	pen.SetLineWidth(scale)
	pen.SetColor(look.Color(look.Accented))
	rule(mark/2, 4*scale)
	pen.SetColor(look.Color(look.Line))
	rule(mark/2+height/2, 4*scale)
	rule(level(0))

	pen.SetLineWidth(2 * scale)
	step := width / float64(max(fewestClaims, len(r.counts)-1))
	for seat := range conquer.MaxPlayers {
		if !r.state.Seats[seat].InRound || r.counts == nil {
			continue
		}
		var x, y float64
		for i, counts := range r.counts {
			x, y = float64(i)*step, level(counts[seat])
			pen.LineTo(x, y+(1.5-float64(seat))*scale) // apart, so that equal lines all show
		}
		pen.SetColor(seats.Color(seat))
		pen.Stroke()
		place := image.Rect(0, 0, int(mark), int(mark)).Add(image.Pt(int(x+float64(seat)*mark), int(y-mark/2)))
		if place.In(frame.Rect) {
			stencil.New(int(mark), seats.Mark(seat).Scaled(2)).Paint(frame.SubImage(place).(*image.RGBA), seats.Color(seat), 1)
		}
	}
}
