package scores

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"github.com/fogleman/gg"

	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// chart draws a series as a line over a tinted area, from zero to its highest value.
type chart struct {
	widget.BaseWidget
	values                                         []float64
	title, top, middle, bottom, first, last, empty *widgets.Text
}

func newChart() *chart {
	c := &chart{
		title: widgets.NewCaption(""),
		top:   widgets.NewCaption(""), middle: widgets.NewCaption(""), bottom: widgets.NewCaption(""),
		first: widgets.NewCaption(""), last: widgets.NewCaption(""),
		empty: widgets.NewText("", look.Small+1, look.Quiet).Centered(),
	}
	c.ExtendBaseWidget(c)
	return c
}

func (c *chart) set(s series) {
	c.values, c.title.Text = s.values, say.Upper(s.title)
	c.top.Text, c.middle.Text, c.bottom.Text = "", "", ""
	c.first.Text, c.last.Text, c.empty.Text = "", "", say.Text("Your results will be charted here.")
	if len(s.values) > 0 {
		c.top.Text, c.middle.Text, c.bottom.Text, c.empty.Text = s.format(c.highest()), s.format(c.highest()/2), s.format(0), ""
		c.first.Text, c.last.Text = widgets.Date(s.first), widgets.Date(s.last)
	}
	c.Refresh()
}

func (c *chart) highest() float64 { return max(2, slices.Max(c.values)) }

func (c *chart) CreateRenderer() fyne.WidgetRenderer {
	for _, label := range []*widgets.Text{c.top, c.middle, c.bottom} {
		label.Align = fyne.TextAlignTrailing
	}
	scale := widgets.Column(0, c.top, layout.NewSpacer(), c.middle, layout.NewSpacer(), c.bottom)
	return widget.NewSimpleRenderer(widgets.Sandwich(1, c.title,
		container.NewStack(widgets.Beside(0.5, scale, widgets.Pad(0, 0.5, widgets.NewPicture(c.paint)), nil), c.empty),
		widgets.Row(1, c.first, layout.NewSpacer(), c.last)))
}

func (c *chart) paint(frame *image.RGBA) {
	clear(frame.Pix)
	if len(c.values) == 0 {
		return
	}
	scale := float64(widgets.PixelScale())
	inset := 4 * scale
	width, height := float64(frame.Rect.Dx())-2*inset, float64(frame.Rect.Dy())-2*inset
	dc := gg.NewContextForRGBA(frame)
	dc.Translate(inset, inset)

	highest, points := c.highest(), make([]gg.Point, len(c.values))
	for i, value := range c.values {
		points[i] = gg.Point{X: width / 2, Y: height * (1 - value/highest)}
		if len(points) > 1 {
			points[i].X = width * float64(i) / float64(len(points)-1)
		}
	}
	trace := func() {
		for _, p := range points {
			dc.LineTo(p.X, p.Y)
		}
	}

	accent := look.Color(look.Accented)
	trace()
	dc.LineTo(points[len(points)-1].X, height)
	dc.LineTo(points[0].X, height)
	dc.SetColor(look.Mix(look.Color(look.Panel), accent, 0.18))
	dc.Fill()

	dc.SetColor(look.Color(look.Line))
	for _, share := range []float64{0, 0.5, 1} {
		dc.DrawRectangle(0, height*share, width, scale)
	}
	dc.Fill()

	dc.SetColor(accent)
	dc.SetLineWidth(2 * scale)
	trace()
	dc.Stroke()
	for _, p := range points {
		dc.DrawCircle(p.X, p.Y, min(3.5*scale, width/float64(len(points))/2))
	}
	dc.Fill()
}
