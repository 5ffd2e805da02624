package conquer

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/games/conquer"
	"gridcade/games/replay"
	"gridcade/internal/conquer/netgame"
	"gridcade/internal/match"
	"gridcade/internal/netplay/presence"
	"gridcade/internal/netplay/wiretest"
	"gridcade/ui"
	"gridcade/ui/conquer/internal/board"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/internal/screen"
	"gridcade/ui/uitest"
)

const countdown = 3 * time.Second

const ada, bo conquer.Player = 0, 1

var (
	smallBoard = conquer.Settings{Size: 4, Goal: conquer.Share, TimeLimit: time.Minute}
	corner     = conquer.Box{Row: 3, Col: 0}
)

// rig is the game on a simulated clock and a network in memory.
type rig struct {
	*uitest.Arcade
	t        *testing.T
	presence *presence.Presence // of the latest session
	round    *round             // the latest
}

// simulate runs a test at the first screen, as Ada. Like any synctest, it fails
// if a goroutine outlives it.
func simulate(t *testing.T, test func(*rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r, game := &rig{t: t}, describe()
		game.Matches.Protocol.NewPlay = func(p *presence.Presence) presence.Play {
			r.presence = p
			return netgame.Game().NewPlay(p)
		}
		game.Matches.Board = func(s screen.Services, p *presence.Presence, local []screen.LocalSeat) screen.Board {
			r.round = newRound(s, p, local).(*round)
			return r.round
		}
		r.Arcade = uitest.New(t, ui.NewGame(game))
		r.Services().Prefs.SetPlayerName("Ada")
		r.Open(gameID)
		r.wait(0)
		test(r)
	})
}

// wait lets time pass, and everything happen that follows from it.
func (r *rig) wait(d time.Duration) {
	const frame = 100 * time.Millisecond
	for range d / frame {
		time.Sleep(frame)
		r.frame(frame)
	}
	r.frame(0)
}

func (r *rig) frame(elapsed time.Duration) {
	for _, elapsed := range []time.Duration{elapsed, 0, 0} { // a move goes out in one frame, and is answered in the next
		synctest.Wait()
		r.Settle()
		r.Frame(elapsed)
	}
}

func (r *rig) press(names ...fyne.KeyName) {
	for _, name := range names {
		r.Press(name)
		r.wait(0)
	}
}

func (r *rig) click(label string) {
	r.t.Helper()
	r.Click(label)
	r.wait(0)
}

func (r *rig) expectNot(text string) {
	r.t.Helper()
	if r.Shows(text) {
		r.t.Fatalf("%q is showing, in: %s", text, r.Text())
	}
}

func (r *rig) expectMusic(want bool) {
	r.t.Helper()
	if got := r.round.music.Playing(); got != want {
		r.t.Errorf("the music plays: %v, want %v", got, want)
	}
}

// meet opens the lobby, with Ada alone in it.
func (r *rig) meet(settings conquer.Settings) {
	hostSetting.Set(r.Services().Prefs, settings)
	r.press(fyne.KeyT)
	if err := r.presence.Host().Remove(int(bo)); err != nil {
		r.t.Fatal(err)
	}
}

// rival is a player at another computer.
type rival struct{ *wiretest.Peer }

func (r *rig) connect() rival {
	conn, err := r.presence.Host().Dial(r.t.Context())
	if err != nil {
		r.t.Fatal(err)
	}
	return rival{wiretest.New(r.t, conn)}
}

func (v rival) ask(verb string, box conquer.Box) { v.Say(fmt.Sprint(verb, " ", box.Row, box.Col)) }

func (r *rig) claimAs(v rival, box conquer.Box) {
	v.ask("HOLD", box)
	r.wait(conquer.HoldTime)
	v.ask("CLAIM", box)
	r.wait(0)
}

// playBo begins a match against Bo, who has joined as a released client does.
func (r *rig) playBo(settings conquer.Settings) rival {
	r.meet(settings)
	v := r.connect()
	v.Say(fmt.Sprintf("JOIN %s Bo", r.presence.ID()))
	r.wait(0)
	r.press(fyne.KeyReturn)
	r.wait(countdown)
	return v
}

func (r *rig) board() *board.Board { return uitest.Find[*board.Board](r.Arcade) }

func (r *rig) cursor() conquer.Box {
	r.t.Helper()
	size := r.board().Columns
	for i := range size * size {
		if box := (conquer.Box{Row: i / size, Col: i % size}); r.tile(box).Cursor {
			return box
		}
	}
	r.t.Fatal("the board shows no cursor")
	return conquer.Box{}
}

func (r *rig) expectNoHold() {
	r.t.Helper()
	r.wait(0)
	if netgame.PlayOf(r.presence).View().Grips[ada].Holding {
		r.t.Fatal("the player is holding a box")
	}
}

func (r *rig) practiseOn(settings conquer.Settings, level replay.BotKind) {
	practiceSetting.Set(r.Services().Prefs, practiceOptions{Settings: settings, Bots: 1, Level: slices.Index(match.Levels[:], level)})
	r.press(fyne.KeyReturn)
}

func (r *rig) tile(box conquer.Box) tiles.Tile { return r.board().Tile(box) }

// mouseAt returns the left button's event in the middle of a box.
func (r *rig) mouseAt(box conquer.Box) *desktop.MouseEvent {
	b := r.board()
	side := b.Size().Width / float32(b.Columns)
	at := fyne.NewPos((float32(box.Col)+0.5)*side, (float32(box.Row)+0.5)*side)
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: desktop.MouseButtonPrimary}
}

func (r *rig) claim(box conquer.Box) {
	r.board().MouseDown(r.mouseAt(box))
	r.wait(conquer.HoldTime)
	r.board().MouseUp(r.mouseAt(box))
}
