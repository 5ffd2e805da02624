package conquer

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/internal/netplay/presence"
	"gridcade/ui/conquer/internal/board"
	"gridcade/ui/conquer/internal/scene"
	"gridcade/ui/conquer/internal/sidebar"
	"gridcade/ui/conquer/internal/song"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/music"
	"gridcade/ui/internal/screen"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// round implements screen.Board: the boxes, and how the players stand.
type round struct {
	services screen.Services
	presence *presence.Presence
	play     *netgame.Play
	events   []netgame.Event // since the last frame

	scene   scene.Scene
	board   *board.Board
	sidebar *sidebar.Sidebar
	music   *music.Player
}

func newRound(services screen.Services, p *presence.Presence, local []screen.LocalSeat) screen.Board {
	r := &round{services: services, presence: p, play: netgame.PlayOf(p), scene: scene.Scene{State: p.State(), You: conquer.Nobody}}
	if len(local) == 1 {
		r.scene.You = conquer.Player(local[0].Seat)
	}
	r.play.OnEvent = func(event netgame.Event) { r.events = append(r.events, event) }
	r.board = board.New(&r.scene, r.play, local, announcedSize(r.scene.Options), services.Clock)
	r.sidebar = sidebar.New(&r.scene, services.Clock, services.Speaker)
	r.music = music.NewPlayer(services.Speaker, song.Song)
	return r
}

// announcedSize is a guess if the host is too old to tell its options, or talks nonsense.
func announcedSize(announced presence.Options) int {
	if options, err := netgame.ReadOptions(announced.JSON()); err == nil {
		return options.Size
	}
	return netgame.DefaultOptions().Size
}

func (r *round) Content() fyne.CanvasObject {
	return widgets.NewRoomyStage(nil, r.board, widgets.AtLeast(36*look.Unit, 0, r.sidebar.Panel))
}

// Field implements screen.OffCentre.
func (r *round) Field() fyne.CanvasObject { return r.board }

func (r *round) Reword() { r.sidebar = r.sidebar.Reworded(r.services.Speaker) }

func (r *round) Frame(state presence.State, _ time.Duration, paused bool) error {
	s := &r.scene
	s.State, s.View, s.Now = state, r.play.View(), r.presence.Now()
	if size := s.Board.Size(); size > 0 && size != r.board.Columns {
		r.board.SetSize(size)
		r.services.Navigator.Relayout()
	}
	for _, event := range r.events {
		r.board.Animate(event)
		r.sidebar.Tell(event)
		if effect := soundOf(s, event); effect != nil {
			r.services.Speaker.Play(effect)
		}
	}
	r.events = r.events[:0]
	r.board.Draw()
	r.sidebar.Draw()
	r.music.Follow(state.Phase == presence.Playing && !paused)
	return nil
}

func (r *round) SetActive(active bool) { r.board.SetActive(active) }

func (r *round) Press(seat int, event input.Event) bool { return r.board.Steer(seat, event) }

func (r *round) Release(seat int, command input.Command) {
	if command == input.Hold {
		r.board.EndHold(seat)
	}
}

func (*round) IsOut(int) bool { return false }

func (r *round) Outcome() screen.Outcome { return outcomeOf(&r.scene) }

func (r *round) Close() {
	r.music.Stop()
	r.play.OnEvent = nil
	r.board.Close()
}
