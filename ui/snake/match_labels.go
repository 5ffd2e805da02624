package snake

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/internal/arena"
	"gridcade/ui/internal/arenaview"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/snake/internal/art"
	"gridcade/ui/widgets"
)

// labels lays words over a match's board: whose snake is whose before the start,
// and how one went out.
type labels struct {
	content *fyne.Container
	board   *board
	names   arenaview.Names
	own     map[int]*label // by seat
	news    []newsLabel
	all     []*label
	moved   bool
}

// label is a card beside a cell, on its nearer side to a wall.
type label struct {
	card *fyne.Container
	cell image.Point
	gap  float32 // from the middle of the cell, in cells
	// sideways puts the card to the left or right, and not above or below.
	sideways bool
}

type newsLabel struct {
	*label
	tag  *arenaview.Tag
	told arena.Fate // so that the words are made once, and not in each frame
}

func newLabels(in *input.Layer, lineup screen.Lineup, b *board) *labels {
	l := &labels{board: b, names: arenaview.NamesOf(lineup.Setup), own: map[int]*label{}}
	l.content = container.New(l, b)
	for _, local := range lineup.Local {
		l.own[local.Seat] = l.add(arenaview.NewOwnLabel(in, input.Snake, lineup, local, steerHint("Steer")), 0.7)
	}
	for range l.names {
		tag := arenaview.NewTag(look.Small)
		l.news = append(l.news, newsLabel{label: l.add(tag.Card, 1.4), tag: tag})
	}
	return l
}

func (l *labels) add(card *fyne.Container, gap float32) *label {
	card.Hide()
	l.content.Add(card)
	l.all = append(l.all, &label{card: card, gap: gap})
	return l.all[len(l.all)-1]
}

// showOwn points out a player's snake for as long as it shows its way.
func (l *labels) showOwn(seat int, snake *art.Snake) {
	if own := l.own[seat]; own != nil {
		own.sideways = snake.Heading.X == 0
		l.show(own, snake.Path[0], snake.ShowsWay)
	}
}

func (l *labels) showNews(seat int, game *arena.Game, cell image.Point) {
	news := &l.news[seat]
	if fate, _ := game.Snake(seat).Fate(); fate != news.told || !news.card.Visible() {
		news.told = fate
		l.moved = news.tag.Set(seat, l.names.News(game, seat)) || l.moved
	}
	l.show(news.label, cell, true)
}

func (l *labels) hideNews(seat int) { l.news[seat].tag.Set(seat, "") }

func (l *labels) show(one *label, cell image.Point, visible bool) {
	if visible != one.card.Visible() || visible && cell != one.cell {
		one.cell, l.moved = cell, true
		widgets.SetVisible(one.card, visible)
	}
}

// place arranges the labels again if any has changed.
func (l *labels) place() {
	if l.moved {
		l.moved = false
		l.Layout(nil, l.content.Size())
	}
}

// MinSize implements fyne.Layout.
func (l *labels) MinSize([]fyne.CanvasObject) fyne.Size { return l.board.MinSize() }

// Layout implements fyne.Layout.
func (l *labels) Layout(_ []fyne.CanvasObject, space fyne.Size) {
	l.board.Resize(space)
	var taken []image.Rectangle
	for _, one := range l.all {
		if !one.card.Visible() {
			continue
		}
		box := l.boxOf(one, space)
		inwards := image.Pt(0, box.Dy()+2)
		if box.Min.Y > int(space.Height/2) {
			inwards.Y = -inwards.Y
		}
		for slices.ContainsFunc(taken, box.Overlaps) { // two snakes often go out on one spot
			box = box.Add(inwards)
		}
		taken = append(taken, box)
		widgets.Place(one.card, float32(box.Min.X), float32(box.Min.Y), float32(box.Dx()), float32(box.Dy()))
	}
}

// boxOf puts a label between its cell and the nearer wall, out of the way of the
// play and of the countdown. Where there is no room, it takes the other side.
func (l *labels) boxOf(one *label, space fyne.Size) image.Rectangle {
	field, size := l.board.Fit(space), one.card.MinSize()
	side := field.Width / float32(l.board.Columns)
	x := (space.Width-field.Width)/2 + (float32(one.cell.X)+0.5)*side
	y := (space.Height-field.Height)/2 + (float32(one.cell.Y)+0.5)*side
	beside := func(middle, length, room float32) float32 {
		before, after := middle-one.gap*side-length, middle+one.gap*side
		if middle < room/2 && before >= 0 || after+length > room {
			return before
		}
		return after
	}
	left, top := x-size.Width/2, beside(y, size.Height, space.Height)
	if one.sideways {
		left, top = beside(x, size.Width, space.Width), y-size.Height/2
	}
	corner := image.Pt(int(max(min(left, space.Width-size.Width), 0)), int(max(min(top, space.Height-size.Height), 0)))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(int(size.Width+1), int(size.Height+1)))}
}
