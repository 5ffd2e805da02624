package conquer

import (
	"context"
	"errors"
	"net"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/games/conquer"
	"gridcade/games/conquer/bot"
	"gridcade/games/conquer/client"
	"gridcade/games/conquer/host"
	"gridcade/games/conquer/server"
	"gridcade/ui/conquer/internal/board"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/uitest"
)

const countdown = 3 * time.Second

var smallBoard = conquer.Settings{Size: 4, Goal: conquer.Share, TimeLimit: time.Minute}

// rig is the game on a simulated clock and a network in memory.
type rig struct {
	*uitest.Arcade
	t *testing.T
	// host is the app's own once it hosts, or else the one that it finds.
	host *host.Host

	mu    sync.Mutex
	cut   bool
	conns []net.Conn
}

// simulate runs a test at the first screen, as Ada. Like any synctest, it fails
// if a goroutine outlives it.
func simulate(t *testing.T, test func(*rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t}
		listen := func(h *host.Host, _ string) error {
			r.host = h
			return nil
		}
		r.Arcade = uitest.New(t, gameOn(network{listen: listen, search: r.dial}))
		r.Services().Prefs.SetPlayerName("Ada")
		r.Open(gameID)
		r.wait(0)
		test(r)
	})
}

func (r *rig) dial(ctx context.Context) (net.Conn, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.cut || r.host == nil {
		return nil, errors.New("no route")
	}
	conn, err := r.host.Dial(ctx)
	if err == nil {
		r.conns = append(r.conns, conn)
	}
	return conn, err
}

// cutLink breaks or mends the app's link to the host.
func (r *rig) cutLink(cut bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.cut = cut
	for _, conn := range r.conns {
		conn.Close()
	}
}

// wait lets time pass, and everything happen that follows from it.
func (r *rig) wait(d time.Duration) {
	const frame = 100 * time.Millisecond
	for range d / frame {
		time.Sleep(frame)
		synctest.Wait()
		r.Settle()
		r.Frame(frame)
	}
	synctest.Wait()
	r.Settle()
	r.Frame(0)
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

// rival is a player at another computer.
type rival struct {
	*client.Client
	mu   sync.Mutex
	last client.State
}

func (v *rival) notify(state client.State, _ client.Event) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.last = state
}

func (v *rival) state() *client.State {
	v.mu.Lock()
	defer v.mu.Unlock()
	return new(v.last)
}

func (r *rig) addRival(name string) *rival {
	v := &rival{}
	v.Client = client.Join(client.Config{Session: r.host.ID(), Name: name, Dial: r.host.Dial, Notify: v.notify})
	r.t.Cleanup(v.Close)
	r.wait(0)
	return v
}

// hostElsewhere opens a session at another computer, with Bo in its first seat.
func (r *rig) hostElsewhere(settings conquer.Settings) *rival {
	var err error
	if r.host, err = host.New(server.Options{Settings: settings}, 0); err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(r.host.Close)
	return r.addRival("Bo")
}

func (r *rig) join(id string) {
	r.press(fyne.KeyJ)
	r.Type(id)
	r.press(fyne.KeyReturn)
}

func (r *rig) startElsewhere() {
	if err := r.host.Start(); err != nil {
		r.t.Fatal(err)
	}
}

// playAsGuest begins a match in which Bo is player 0 and Ada is player 1.
func (r *rig) playAsGuest(settings conquer.Settings) *rival {
	bo := r.hostElsewhere(settings)
	r.join(string(r.host.ID()))
	r.startElsewhere()
	r.wait(countdown)
	return bo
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

func (r *rig) expectHolding(want bool) {
	r.t.Helper()
	r.wait(0)
	state := r.Services().Navigator.Current().(*session).state
	if holding := state.Seats[state.Me].Holding; holding != want {
		r.t.Fatalf("the player is holding a box: %v, want %v", holding, want)
	}
}

func (r *rig) practiseOn(settings conquer.Settings, level bot.Level) {
	practiceSetting.Set(r.Services().Prefs, practiceOptions{Settings: settings, Bots: 1, Level: level})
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
