package round

import (
	"bytes"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/internal/netplay/inputlog"
	"gridcade/internal/netplay/presence"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/say"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/steering"
	"gridcade/ui/internal/together/session"
)

// rulesBoard is the screen.Board of every game that has match.Rules.
type rulesBoard struct {
	session *session.Session
	holder  *fyne.Container
	players map[int]*steering.Player // by seat
	active  bool

	view     screen.MatchView // nil until the first frame
	setup    replay.File      // that the view was made for
	timeline *match.Timeline  // that the view shows
	follower *inputlog.Follower
}

func newRulesBoard(s *session.Session) *rulesBoard {
	b := &rulesBoard{session: s, holder: container.NewStack(), players: map[int]*steering.Player{}}
	for _, local := range s.Local() {
		b.players[local.Seat] = &steering.Player{
			Moves: s.Game.Matches.Moves,
			Apply: func(action games.Action) { b.follower.Do(local.Seat, action) },
		}
	}
	return b
}

func (b *rulesBoard) Content() fyne.CanvasObject { return b.holder }

func (b *rulesBoard) Frame(_ presence.State, elapsed time.Duration, paused bool) error {
	if follower := inputlog.FollowerOf(b.session.Presence); follower != nil && follower != b.follower {
		b.follower = follower
		b.show(follower.Timeline())
	}
	if b.view == nil {
		standIn, err := match.NewTimeline(b.session.Game.Matches.Rules, setupOf(b.session.State)) // whose names are not translated yet
		if err != nil {
			return err
		}
		b.show(standIn)
	}
	moment := motion.Moment{Elapsed: elapsed, Paused: paused, Counting: b.follower == nil}
	if b.follower != nil {
		moment.Ticks, moment.Fraction = b.follower.Timeline().State().Ticks(), b.follower.Fraction()
	}
	b.view.Draw(moment)
	return nil
}

// setupOf returns the round that is being counted in, but for its seed.
func setupOf(state presence.State) replay.File {
	setup := replay.File{Format: replay.MatchFormat, Game: state.Game, Options: state.Options.JSON()}
	for _, seat := range state.Seats {
		if seat.InRound {
			setup.Seats = append(setup.Seats, replay.Seat{Name: seat.Name, Bot: seat.Bot, Options: seat.Options.JSON()})
		}
	}
	return setup
}

// show keeps the countdown's view, unless the host starts another round than it announced.
func (b *rulesBoard) show(timeline *match.Timeline) {
	setup := timeline.Setup()
	if b.view == nil || len(setup.Seats) != len(b.setup.Seats) || !bytes.Equal(setup.Options, b.setup.Options) {
		b.setup = setup
		b.makeView()
	}
	b.timeline = timeline
	b.view.Attach(timeline.State())
}

func (b *rulesBoard) makeView() {
	b.closeView()
	s := b.session
	b.view = s.Game.Matches.View(s.Services, screen.NewLineup(b.setup, s.Local()...))
	b.holder.Objects = []fyne.CanvasObject{b.view.Content()}
	b.holder.Refresh()
}

func (b *rulesBoard) Reword() {
	if b.view != nil {
		b.makeView()
		b.view.Attach(b.timeline.State())
	}
}

func (b *rulesBoard) SetActive(active bool) {
	if b.active = active && b.follower != nil; !b.active {
		for _, player := range b.players {
			player.ReleaseAll()
		}
	}
}

func (b *rulesBoard) IsOut(seat int) bool {
	if b.follower == nil {
		return false
	}
	state := b.follower.Timeline().State()
	if seat >= state.Seats() {
		return true
	}
	_, out := state.OutAt(seat)
	return out
}

func (b *rulesBoard) Press(seat int, event input.Event) bool {
	if b.active && b.players[seat] != nil && !b.IsOut(seat) && b.players[seat].Press(event) {
		return true
	}
	view, ok := b.view.(input.Handler)
	return ok && view.Press(event)
}

func (b *rulesBoard) Release(seat int, command input.Command) {
	if player := b.players[seat]; player != nil {
		player.Release(command)
	}
}

// reasons says why a round has ended, by how many seats are still in.
var reasons = [...]say.Message{"The last went out together.", "The last one standing.", "Time is up."}

func (b *rulesBoard) Outcome() screen.Outcome {
	file, _ := b.follower.Result()
	state := b.follower.Timeline().State()
	outcome := screen.Outcome{Ticks: state.Ticks(), Replay: &file}
	left := 0
	for seat := range state.Seats() {
		figures := b.session.Game.Matches.Figures(state, seat)
		outcome.Standings = append(outcome.Standings, screen.Standing{Seat: seat, Place: state.Place(seat), Figures: figures})
		if _, out := state.OutAt(seat); !out {
			left++
		}
	}
	outcome.Reason = say.Text(reasons[min(left, len(reasons)-1)])
	return outcome
}

func (b *rulesBoard) Close() {
	if b.follower != nil {
		for seat := range b.players {
			b.follower.Do(seat, match.Quit) // or the others would wait for a rejoin
		}
	}
	b.closeView()
	b.timeline, b.follower, b.players = nil, nil, nil // Fyne keeps the page for a while, and a timeline has many states
}

func (b *rulesBoard) closeView() {
	if b.view != nil {
		b.view.Close()
	}
}
