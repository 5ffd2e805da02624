package overflow

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridcade/ui/internal/arenaview"
	"gridcade/ui/internal/hints"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/seats"
	"gridcade/ui/look"
	"gridcade/ui/overflow/internal/scene"
	"gridcade/ui/widgets"
)

// paneLabels lays words over a pane's picture, and is their layout.
type paneLabels struct {
	content       *fyne.Container
	picture       fyne.CanvasObject
	caption, news *arenaview.Tag
	choose        *fyne.Container // the keys that follow another snake

	// Only a player's pane has these.
	band *canvas.Rectangle // in the seat's colour, along the top
	own  *fyne.Container
}

func newPaneLabels(in *input.Layer, lineup screen.Lineup, player screen.LocalSeat, picture fyne.CanvasObject) *paneLabels {
	l := &paneLabels{picture: picture, caption: arenaview.NewTag(look.Small), news: arenaview.NewTag(look.Body)}
	l.content = container.New(l)
	l.content.Objects = []fyne.CanvasObject{picture, l.caption.Card, l.news.Card}
	keys := []hints.Hint{followSnakeHint} // in a replay, Left and Right skip
	if player.Seat != nobody {
		keys = hints.For(player.Controller, hints.Of("Follow another (snake)", input.Left, input.Right))
		l.band, l.own = canvas.NewRectangle(seats.Color(player.Seat)), arenaview.NewOwnLabel(in, input.Overflow, lineup, player, turnHint)
		l.own.Hide()
		l.content.Objects = append(l.content.Objects, l.band, l.own)
	}
	l.choose = widgets.NewCard(look.Line, widgets.Pad(1, 0.375, hints.NewBar(in, arenaview.Scheme(input.Overflow, lineup), keys...)))
	l.choose.Hide()
	l.content.Add(l.choose)
	return l
}

// pointOut keeps the player's label beside their snake's head.
func (l *paneLabels) pointOut(camera *scene.View, visible bool) {
	if l.own == nil {
		return
	}
	if widgets.SetVisible(l.own, visible); !visible {
		return
	}
	space, size := l.content.Size(), l.own.MinSize()
	x, y := camera.HeadPlace(image.Pt(int(space.Width), int(space.Height)))
	gap := min(space.Width, space.Height) / 14 // a little more than half a head
	left := float32(int(x)) + gap
	if l.content.Position().X < space.Width/2 { // outwards, away from the countdown
		left -= 2*gap + size.Width
	}
	widgets.Place(l.own, max(min(left, space.Width-size.Width), 0),
		max(min(float32(int(y)), space.Height-size.Height), 0), size.Width, size.Height)
}

func (l *paneLabels) setCaption(seat int, words string, mayChoose bool) {
	if l.caption.Set(seat, words) || mayChoose != l.choose.Visible() {
		widgets.SetVisible(l.choose, mayChoose)
		l.Layout(nil, l.content.Size())
	}
}

func (l *paneLabels) setNews(seat int, words string) {
	if l.news.Set(seat, words) {
		l.Layout(nil, l.content.Size())
	}
}

// MinSize implements fyne.Layout.
func (*paneLabels) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout implements fyne.Layout. All is along the top and the bottom, clear of the way ahead.
func (l *paneLabels) Layout(_ []fyne.CanvasObject, space fyne.Size) {
	const margin = look.Unit
	place := func(object fyne.CanvasObject, across, down float32) {
		size := object.MinSize()
		size.Width = min(size.Width, max(space.Width-2*margin, 0))
		widgets.Place(object, margin+(space.Width-size.Width-2*margin)*across,
			margin+(space.Height-size.Height-2*margin)*down, size.Width, size.Height)
	}
	l.picture.Resize(space)
	place(l.news.Card, middle, start)
	place(l.caption.Card, start, end)
	place(l.choose, end, end)
	if caption := l.caption.Card; l.choose.Visible() && caption.Size().Width+2*margin > l.choose.Position().X {
		caption.Move(caption.Position().SubtractXY(0, l.choose.Size().Height+margin/2))
	}
	if l.band != nil {
		l.band.Resize(fyne.NewSize(space.Width, look.Unit/2))
	}
}
