package conquer

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// racer is one player's line beside the board: mark, name, count and bar.
type racer struct {
	object      *fyne.Container
	player      conquer.Player
	badge       *badge
	name, count *widgets.Text
	dropped     *widgets.Text
	bar         *bar
}

func newRacer(player conquer.Player, me bool) *racer {
	r := &racer{
		player:  player,
		badge:   newBadge(4*look.Unit, tiles.Of(player)),
		name:    widgets.NewText("", look.Body, look.Ink).Shortened(),
		count:   widgets.NewHeading("0", look.Large+4),
		dropped: widgets.NewText("dropped", look.Small, look.Danger),
		bar:     newBar(player),
	}
	r.name.Bold, r.count.Align = me, fyne.TextAlignTrailing
	var tag fyne.CanvasObject = r.dropped
	if me {
		tag = newYouTag()
	}
	end := widgets.Row(0.5, tag, widgets.AtLeast(5.5*look.Unit, 0, r.count))
	r.object = widgets.Column(0.5, widgets.Beside(1, r.badge.object, r.name, end), r.bar)
	return r
}

func (r *racer) update(state *client.State) {
	seat, count := state.Seats[r.player], state.Board.Count(r.player)
	if !seat.InMatch && r.name.Text != "" {
		return // someone new has the seat of a player whose result still shows
	}
	tile := tiles.Of(r.player)
	tile.Faded = !seat.Connected
	r.badge.set(tile)
	widgets.SetVisible(r.object, seat.InMatch)
	if !seat.InMatch {
		return
	}
	r.name.SetText(seat.Name)
	r.count.SetText(strconv.Itoa(count))
	r.bar.goal = min(1, float32(count)/float32(max(1, state.Target)))
	if r.dropped.Visible() == seat.Connected {
		widgets.SetVisible(r.dropped, !seat.Connected)
		r.object.Refresh()
	}
}

// bar shows how near a player is to the target.
type bar struct {
	widget.BaseWidget
	player      conquer.Player
	shown, goal float32
}

func newBar(player conquer.Player) *bar {
	b := &bar{player: player}
	b.ExtendBaseWidget(b)
	return b
}

// glide moves the bar towards its goal.
func (b *bar) glide(elapsed time.Duration) {
	const ease, near = 60 * time.Millisecond, 0.002
	if b.shown == b.goal {
		return
	}
	b.shown += (b.goal - b.shown) * min(1, float32(elapsed)/float32(ease))
	if max(b.shown-b.goal, b.goal-b.shown) < near {
		b.shown = b.goal
	}
	b.Refresh()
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
			track.FillColor, fill.FillColor, fill.Hidden = look.Color(look.Raised), tiles.Color(b.player), b.shown == 0
		},
	}).Ready()
}
