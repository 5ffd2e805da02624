package sidebar

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridcade/games/conquer"
	"gridcade/ui/conquer/internal/scene"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/seats"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// standing is one player's row: mark, name, count and bar.
type standing struct {
	object               *fyne.Container
	player               conquer.Player
	badge                *seats.Badge
	name, count, dropped *widgets.Text
	bar                  *bar
}

func newStanding(player conquer.Player, me bool) *standing {
	s := &standing{
		player:  player,
		badge:   seats.NewBadge(4, int(player)),
		name:    widgets.NewText("", look.Body, look.Ink).Shortened(),
		count:   widgets.NewHeading("0", look.Large+4),
		dropped: widgets.NewText(say.Text("dropped (a player, out of the match)"), look.Small, look.Danger),
		bar:     &bar{player: player},
	}
	s.bar.ExtendBaseWidget(s.bar)
	s.name.Bold, s.count.Align = me, fyne.TextAlignTrailing
	var tag fyne.CanvasObject = s.dropped
	if me {
		tag = seats.NewYouTag()
	}
	end := widgets.Row(0.5, tag, widgets.AtLeast(5.5*look.Unit, 0, s.count))
	s.object = widgets.Column(0.5, widgets.Beside(1, s.badge.Object, s.name, end), s.bar)
	s.object.Hide()
	return s
}

func (s *standing) update(state *scene.Scene, clock *motion.Clock) {
	seat, count := state.Seats[s.player], state.Board.Count(s.player)
	s.badge.Show(int(s.player), !seat.Connected)
	s.name.SetText(seat.Name)
	s.count.SetText(strconv.Itoa(count))
	s.bar.share.To(min(1, float64(count)/float64(max(1, state.Target))), clock.Flourish(motion.Brief))
	if s.dropped.Visible() == seat.Connected {
		widgets.SetVisible(s.dropped, !seat.Connected)
		s.object.Refresh()
	}
}

// bar shows how near a player is to the target.
type bar struct {
	widget.BaseWidget
	player conquer.Player
	share  motion.Glide
	shown  float32
}

func (b *bar) draw() {
	if share := float32(b.share.Value()); share != b.shown {
		b.shown = share
		b.Refresh()
	}
}

func (b *bar) CreateRenderer() fyne.WidgetRenderer {
	const height = 1.25 * look.Unit
	track, fill := &canvas.Rectangle{CornerRadius: height / 2}, &canvas.Rectangle{CornerRadius: height / 2}
	return (&widgets.Renderer{
		Widget: b,
		Parts:  []fyne.CanvasObject{track, fill},
		Least:  func() fyne.Size { return fyne.NewSquareSize(height) },
		Arrange: func(size fyne.Size) {
			track.Resize(size)
			fill.Resize(fyne.NewSize(height+(size.Width-height)*b.shown, size.Height))
		},
		Update: func() {
			track.FillColor, fill.FillColor, fill.Hidden = look.Color(look.Raised), seats.Color(int(b.player)), b.shown == 0
		},
	}).Ready()
}
