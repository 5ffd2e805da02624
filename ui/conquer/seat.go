package conquer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridcade/games/conquer"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// seatRow shows one seat of the lobby.
type seatRow struct {
	session *session
	player  conquer.Player
	badge   *badge
	name    *widgets.Text
	remove  *widgets.Button
}

func newSeatRow(s *session, player conquer.Player) *seatRow {
	r := &seatRow{
		session: s, player: player,
		badge: newBadge(5*look.Unit, tiles.Of(player)),
		name:  widgets.NewText("", look.Body+2, look.Ink).Shortened(),
	}
	r.remove = widgets.NewQuietButton("", theme.CancelIcon(), func() {
		s.shell.Focus(nil)
		s.host.RemoveBot(player)
	})
	return r
}

func (r *seatRow) content() fyne.CanvasObject {
	end := container.NewStack(r.remove)
	if r.player == r.session.state.Me {
		end.Add(newYouTag())
	}
	return widgets.Beside(1.5, r.badge.object, r.name, widgets.AtLeast(5*look.Unit, 0, end))
}

func (r *seatRow) update() {
	s := r.session
	seat := s.state.Seats[r.player]
	tile := tiles.Of(r.player)
	tile.Faded = !seat.Taken
	r.badge.set(tile)
	if seat.Taken {
		r.name.SetText(seat.Name)
		r.name.SetColor(look.Ink)
	} else {
		r.name.SetText("Free seat")
		r.name.SetColor(look.Quiet)
	}
	widgets.SetVisible(r.remove, seat.Taken && s.host != nil && s.host.IsBot(r.player))
}

// newYouTag marks the player's own row.
func newYouTag() fyne.CanvasObject {
	pill, word := widgets.NewSurface(look.Accented), widgets.NewHeading("YOU", look.Small-1)
	pill.Radius, word.Color = look.Unit, look.OnAccent
	return container.NewCenter(container.NewStack(pill, widgets.Pad(0.75, 0.125, word)))
}
