//go:build linux

package e2e

import (
	"errors"
	"flag"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"gridcade/app/e2e/internal/desktop"
)

var (
	monkeyTime = flag.Duration("monkey", 15*time.Second, "how long the monkey plays")
	monkeySeed = flag.Uint64("seed", 1, "decides what the monkey does; 0 picks one at random")
)

func TestMonkey(t *testing.T) {
	t.Parallel()
	seed := *monkeySeed
	if seed == 0 {
		seed = rand.Uint64()
	}
	m := newMonkey(t, seed)
	m.Press("Ctrl+1", "x", "Right", "Enter")
	m.finishBy("Space") // a row in a table brings the viewer and the export within reach
	if m.screenChanges() == 0 {
		t.Fatal("the probe does not see the screen change")
	}
	m.plugOrUnplug()
	if err := m.play(*monkeyTime); err != nil {
		t.Fatalf("-seed %d, move %d: %v", seed, m.moves, err)
	}
	t.Logf("-seed %d: %d moves, %d pads plugged in, %d changes of screen, %d games finished\n%s", seed, m.moves, m.plugged, m.screenChanges(), m.finished(), m.Log())
	m.Close()
}

func TestMonkeyNoticesFaults(t *testing.T) {
	t.Parallel()
	for fault, want := range map[string]error{"panic": desktop.ErrEnded, "exit": desktop.ErrEnded, "hang": desktop.ErrHung, "thread": errThread} {
		t.Run(fault, func(t *testing.T) {
			m := newMonkey(t, 1)
			if fault == "hang" {
				m.patience = time.Second
			}
			m.Tell(fault)
			if err := m.play(desktop.Patience); !errors.Is(err, want) {
				t.Errorf("the monkey found %v, want %v", err, want)
			}
		})
	}
}

func TestMonkeyCanNeitherQuitNorLitter(t *testing.T) {
	t.Parallel()
	m := newMonkey(t, 1)
	m.Press("Ctrl+q")
	m.Frames(5)
	if answer := m.Ask("write"); !strings.Contains(answer, "permission denied") {
		t.Errorf("writing outside the home folder gave %s", answer)
	}
}

// monkey plays at random. A seed repeats its moves, though not their timing.
type monkey struct {
	*player
	*rand.Rand
	patience time.Duration
	moves    int
	pads     []*desktop.Pad
	plugged  int
}

func newMonkey(t *testing.T, seed uint64) *monkey {
	return &monkey{player: startProbe(t), Rand: rand.New(rand.NewPCG(seed, 0)), patience: desktop.Patience}
}

func (m *monkey) play(duration time.Duration) error {
	var moves []func()
	for _, move := range []struct {
		weight int
		do     func()
	}{
		{40, func() { m.Tap(m.pick(gameKeys)) }},
		{10, func() { m.Tap(m.pick(otherKeys)) }},
		{4, func() { m.Tap(m.pick(shortcuts)) }},
		{20, m.withPad(m.pressButton)},
		{3, m.withPad(m.holdButton)},
		{4, m.withPad(m.tilt)},
		{2, m.plugOrUnplug},
		{3, m.hammer},
		{4, m.hold},
		{20, m.click},
		{4, m.drag},
		{3, m.scroll},
		{1, m.resize},
		{1, m.lookAway},
		{2, m.rest},
	} {
		for range move.weight {
			moves = append(moves, move.do)
		}
	}
	for end := time.Now().Add(duration); time.Now().Before(end); {
		for range 1 + m.IntN(3) { // at times several land in one frame
			moves[m.IntN(len(moves))]()
			m.moves++
		}
		if err := m.check(m.patience); err != nil {
			return err
		}
	}
	return nil
}

const (
	gameKeys  = "Enter Enter Enter Space Space Left Right Up Down Left Right Up Down Tab Tab Esc w a s d c p r h j o f 1 2 3"
	otherKeys = "q e z x m n 0 9 - . / ; [ Shift+8 Shift+3 Shift+a Backspace Delete Home End PageUp PageDown " +
		"Shift+Tab KeypadEnter CapsLock Alt Ctrl+a Ctrl+c Ctrl+v Ctrl+x Ctrl+z F4 F5"
	shortcuts = "Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+l Ctrl+t Ctrl+t Ctrl+o Ctrl+, Ctrl+Enter F1 F11"
)

func (m *monkey) pick(keys string) desktop.Key {
	names := strings.Fields(keys)
	return desktop.Key(names[m.IntN(len(names))])
}

// hammer is what ends a game of Tetris, and fills a field.
func (m *monkey) hammer() {
	key := m.pick("d d Space Space Enter Left Tab 9")
	for range m.IntN(30) {
		m.Tap(key)
		time.Sleep(3 * time.Millisecond) // GLFW takes two presses in one millisecond for one
	}
}

func (m *monkey) hold() {
	key := m.pick(gameKeys + " Ctrl Shift")
	m.KeyDown(key)
	m.meanwhile()
	m.KeyUp(key)
}

func (m *monkey) click() {
	button := []desktop.Button{desktop.LeftButton, desktop.LeftButton, desktop.LeftButton, desktop.RightButton}[m.IntN(4)]
	m.point()
	for range 1 + m.IntN(5)/4 {
		m.MouseDown(button)
		m.MouseUp(button)
	}
}

func (m *monkey) drag() {
	m.point()
	m.MouseDown(desktop.LeftButton)
	for range m.IntN(4) {
		m.meanwhile()
		m.point()
	}
	m.MouseUp(desktop.LeftButton)
}

func (m *monkey) scroll() {
	wheel := desktop.WheelUp + desktop.Button(m.IntN(2))
	m.point()
	for range m.IntN(12) {
		m.MouseDown(wheel)
		m.MouseUp(wheel)
	}
}

func (m *monkey) resize() {
	m.Place(image.Rect(0, 0, 600+m.IntN(800), 400+m.IntN(550)))
}

func (m *monkey) lookAway() {
	[]func(){m.Unfocus, m.Minimize}[m.IntN(2)]()
	time.Sleep(m.upTo(100 * time.Millisecond))
	m.Raise()
}

// rest lets countdowns run out and snakes reach a wall.
func (m *monkey) rest() { time.Sleep(m.upTo(time.Second)) }

// meanwhile passes the time for which a key or a button is down.
func (m *monkey) meanwhile() {
	time.Sleep(m.upTo(60 * time.Millisecond))
	switch m.IntN(12) {
	case 0:
		m.lookAway()
	case 1:
		m.Tap(m.pick(shortcuts))
	case 2, 3:
		m.Tap(m.pick(gameKeys))
	}
}

func (m *monkey) point() {
	area, x, y := m.Bounds(), m.Float64(), m.Float64()
	m.MoveMouse(area.Min.Add(image.Pt(int(x*float64(area.Dx())), int(y*float64(area.Dy())))))
}

func (m *monkey) upTo(most time.Duration) time.Duration { return time.Duration(m.Int64N(int64(most))) }
