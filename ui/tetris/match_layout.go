package tetris

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/tetris"
	"gridcade/internal/match"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// shape is how a board is laid out.
type shape struct {
	// wide puts the trays and figures beside the well, and not above and below it.
	wide bool
	// share is the size of its cells beside those of the largest board.
	share float32
	// words is the width that a wide board's callouts and labels need, at a zoom of 1.
	words float32
}

// calloutShare is there since a board's sides are narrower than a solo game's.
const calloutShare = 0.75

func shapeOf(seat, seats int, local []int) shape {
	switch {
	case len(local) != 1:
		return shape{wide: seats == 2, share: 1}
	case seat == local[0]:
		return shape{wide: true, share: 1}
	}
	return shape{share: [match.MaxSeats + 1]float32{2: 0.7, 0.55, 0.45}[seats]}
}

func (s shape) isSmall() bool { return s.share < 1 }

// measures are the sizes of a board's parts. All are whole pixels, so the blocks stay sharp.
type measures struct {
	cell, gap, zoom float32
	well            fyne.Size
	meter, title    float32
	// A wide board has sides. Any other has a strip of trays, figures and a callout.
	left, right, strip, figures, callout float32
}

func inPixels(length float32) float32 {
	scale := widgets.PixelScale()
	return float32(math.Round(float64(length*scale))) / scale
}

func (s shape) measure(largestCell float32) measures {
	const plainCell, steps = 22, 4
	cell := inPixels(largestCell * s.share)
	m := measures{
		cell: cell, gap: inPixels(max(3, cell/4)), meter: inPixels(max(5, cell*0.45)),
		zoom: min(max(0.75, float32(int(cell/plainCell*steps+0.5))/steps), 1.75), // in steps, since each size of text is drawn afresh
		well: fyne.NewSize(tetris.Columns*cell+2*rim, float32(modern.Rows)*cell+2*rim),
	}
	m.title = inPixels(8 + 20*m.zoom)
	if s.wide {
		m.right = inPixels(max(4*cell, 9.5*look.Unit)) + m.gap
		m.left = max(m.right, inPixels(s.words*max(1, m.zoom))+m.gap)
	} else {
		m.strip, m.figures, m.callout = inPixels(2*cell)+m.gap, inPixels(22+24*m.zoom), inPixels(24*m.zoom)
	}
	return m
}

func (m measures) size() fyne.Size {
	return m.well.AddWidthHeight(m.meter+m.gap/2+m.left+m.right, m.title+m.strip+m.figures+m.callout)
}

// boardRow lays boards out side by side, as large as they fit.
type boardRow []*board

const leastCell, greatestCell = 8, 64

func (r boardRow) content() fyne.CanvasObject {
	content := container.New(r)
	for _, b := range r {
		content.Objects = append(content.Objects, b.content)
	}
	return content
}

// size returns the room that the row needs, with the least gaps.
func (r boardRow) size(cell float32) (size fyne.Size) {
	for _, b := range r {
		own := b.measure(cell).size()
		size = fyne.NewSize(size.Width+own.Width, max(size.Height, own.Height))
	}
	return size.AddWidthHeight(float32(len(r)-1)*1.5*look.Unit, 0)
}

func (r boardRow) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (r boardRow) Layout(_ []fyne.CanvasObject, space fyne.Size) {
	cell := float32(greatestCell)
	for cell > leastCell && r.size(cell).Max(space) != space {
		cell--
	}
	spare := space.Width - r.size(cell).Width
	extra := min(spare/float32(len(r)+1), 2*cell)
	x := (spare - extra*float32(len(r)-1)) / 2
	for _, b := range r {
		m := b.measure(cell)
		size := m.size()
		widgets.Place(b.content, inPixels(x), inPixels((space.Height-size.Height)/2), size.Width, size.Height)
		b.arrange(m)
		x += size.Width + 1.5*look.Unit + extra
	}
}

func (b *board) arrange(m measures) {
	b.setZoom(m.zoom)
	width, top := m.size().Width, m.title+m.strip
	left, bottom := inPixels(m.left+m.meter+m.gap/2), top+m.well.Height
	widgets.Place(b.well, left, top, m.well.Width, m.well.Height)
	widgets.Place(b.meter, m.left, top+rim, m.meter, m.well.Height-2*rim)
	from, to := left, left+m.well.Width
	if b.isSmall() { // its name needs the meter's width too, and some of the gap to the next board
		from, to = 0, to+look.Unit
	}
	b.title.fit(to - from)
	widgets.Place(b.title.content, from, 0, to-from, m.title-m.gap)

	// The middle is left for the round's own cards.
	card := min(m.well.Width-4*rim, 14*look.Unit*m.zoom)
	widgets.Place(b.place.content, left+(m.well.Width-card)/2, top+3*m.cell, card, b.place.content.MinSize().Height)
	keys := b.keys.MinSize().Max(fyne.NewSize(min(m.well.Width-4*rim, 24*look.Unit), 0))
	widgets.Place(b.keys, left+(m.well.Width-keys.Width)/2, bottom-2*rim-keys.Height, keys.Width, keys.Height)

	figure := b.pace.MinSize().Height
	if b.wide {
		side, next, hold := m.left-m.gap, m.right-m.gap, trayHeading+look.Unit+inPixels(2.25*m.cell)
		widgets.Place(b.trays.hold, 0, top, side, hold)
		widgets.Place(b.trays.next, width-next, top, next, trayHeading+look.Unit+inPixels(2.5*m.cell)*float32(modern.Previews))
		widgets.Place(b.callout.content, 0, top+hold+look.Unit, side, b.callout.content.MinSize().Height)
		widgets.Place(b.pace, 0, bottom-2*figure-2*m.gap, side, figure)
		widgets.Place(b.attack, 0, bottom-figure-m.gap, side, figure)
		return
	}
	slot := inPixels((width - 2*m.gap) / float32(1+len(b.trays.next.kinds)))
	widgets.Place(b.trays.hold, 0, m.title, slot, m.strip-m.gap)
	widgets.Place(b.trays.next, slot+2*m.gap, m.title, width-slot-2*m.gap, m.strip-m.gap)
	widgets.Place(b.pace, left, bottom+4, m.well.Width/2, figure)
	widgets.Place(b.attack, left+m.well.Width/2, bottom+4, m.well.Width/2, figure)
	widgets.Place(b.callout.content, left, bottom+m.figures, m.well.Width, m.callout)
}

func (b *board) setZoom(factor float32) {
	if size := max(look.Small, (look.Body+1)*factor); size != b.title.name.TextSize {
		b.title.name.TextSize, b.pace.TextSize, b.attack.TextSize = size, look.Large*factor, look.Large*factor
		b.place.setZoom(factor)
		b.callout.setZoom(max(factor, 0.9) * calloutShare)
		b.content.Refresh()
	}
}
