// Package uitest runs the arcade in Fyne's test driver, on a clock that the
// test drives.
package uitest

import (
	"cmp"
	"errors"
	"sync"
	"testing"
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/storage"
	"gridcade/ui"
	"gridcade/ui/internal/input/gamepad/gamepadtest"
	"gridcade/ui/keys"
)

// Arcade is a silent shell with a data folder of its own.
type Arcade struct {
	*ui.Shell
	// Store is a second copy's view of the shell's store.
	Store *storage.Store

	pads   *gamepadtest.Driver
	t      testing.TB
	mu     sync.Mutex
	queued []func()
}

// New starts an arcade of these games, at the launcher.
func New(t testing.TB, catalog ...ui.Game) *Arcade {
	t.Helper()
	return NewIn(t, t.TempDir(), catalog...)
}

// NewIn is New with a given data folder.
func NewIn(t testing.TB, dir string, catalog ...ui.Game) *Arcade {
	t.Helper()
	a := &Arcade{t: t, pads: gamepadtest.New(), Store: storage.New(dir, func(storage.Notice) {})}
	a.Shell = ui.NewShell(ui.Config{App: newKeyedApp(t), Games: catalog, DataDir: dir, Do: a.queue, Joysticks: a.pads, LoopbackOnly: true})
	a.SetFocused(true)
	t.Cleanup(a.Close)
	a.ShowLauncher()
	a.Settle()
	return a
}

// Restart closes the arcade and starts another on the same data folder.
func (a *Arcade) Restart() *Arcade {
	a.t.Helper()
	a.Close()
	return NewIn(a.t, a.DataDir, a.Games...)
}

// Kept returns the game that was last kept for Continue.
func (a *Arcade) Kept(game games.ID) replay.File {
	a.t.Helper()
	kept, err := a.Store.KeptGames(string(game))
	if len(kept) == 0 {
		a.t.Fatalf("no game is kept: %v", err)
	}
	recording, readErr := a.Store.Replay(kept[0].ID)
	file, err := replay.Decode(recording)
	if err := errors.Join(readErr, err); err != nil {
		a.t.Fatal(err)
	}
	return file
}

func (a *Arcade) queue(f func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.queued = append(a.queued, f)
}

// Settle runs all that the store's worker has to do, and all that follows from it.
func (a *Arcade) Settle() { a.settle(a.Flush) }

// SettleTasks is Settle without waiting for the store, for a test that stalls it.
func (a *Arcade) SettleTasks() { a.settle(a.Services().Tasks.Wait) }

func (a *Arcade) settle(wait func()) {
	for {
		wait()
		a.mu.Lock()
		queued := a.queued
		a.queued = nil
		a.mu.Unlock()
		if len(queued) == 0 {
			return
		}
		for _, f := range queued {
			f()
		}
	}
}

// Pass lets time pass, in frames of one tick.
func (a *Arcade) Pass(d time.Duration) {
	const frame = time.Second/games.TicksPerSecond + 1 // rounded up, or sixty would fall short of a second
	for range d * games.TicksPerSecond / time.Second {
		a.Frame(frame)
		a.Settle()
	}
}

// Await runs frames until a condition holds, for what other goroutines bring about.
func (a *Arcade) Await(what string, holds func() bool) {
	a.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			a.t.Fatalf("gave up waiting for %s", what)
		}
		a.Frame(time.Millisecond)
		a.Settle()
	}
}

// Down presses a key and keeps it down, routed as the real window routes it.
func (a *Arcade) Down(name fyne.KeyName) {
	event, c := &fyne.KeyEvent{Name: name}, a.Window.Canvas()
	a.App.(*keyedApp).modifiers |= modifierKeys[name]
	if focused, ok := c.Focused().(desktop.Keyable); ok {
		focused.KeyDown(event)
	} else {
		c.(desktop.Canvas).OnKeyDown()(event)
	}
	if name == fyne.KeyTab && !acceptsTab(c.Focused()) {
		c.FocusNext()
	} else if focused := c.Focused(); focused != nil {
		focused.TypedKey(event)
	}
	if focused := c.Focused(); focused != nil && len(name) == 1 && !keys.Chorded() {
		focused.TypedRune(unicode.ToLower(rune(name[0])))
	}
	a.Settle()
}

func acceptsTab(control fyne.Focusable) bool {
	tabbable, ok := control.(fyne.Tabbable)
	return ok && tabbable.AcceptsTab()
}

// Up lets a key go.
func (a *Arcade) Up(name fyne.KeyName) {
	event, c := &fyne.KeyEvent{Name: name}, a.Window.Canvas()
	a.App.(*keyedApp).modifiers &^= modifierKeys[name]
	if focused, ok := c.Focused().(desktop.Keyable); ok {
		focused.KeyUp(event)
	} else {
		c.(desktop.Canvas).OnKeyUp()(event)
	}
	a.Settle()
}

// Press presses and releases keys in turn, with no time between.
func (a *Arcade) Press(names ...fyne.KeyName) {
	for _, name := range names {
		a.Down(name)
		a.Up(name)
	}
}

// Chord presses a key with Ctrl down, or works the macOS menu item that has it with Cmd.
func (a *Arcade) Chord(name fyne.KeyName) {
	for _, menu := range cmp.Or(a.Window.MainMenu(), &fyne.MainMenu{}).Items { // full screen has none
		for _, item := range menu.Items {
			if shortcut, ok := item.Shortcut.(fyne.KeyboardShortcut); ok && shortcut.Key() == name {
				item.Action()
				a.Settle()
				return
			}
		}
	}
	a.Down(desktop.KeyControlLeft)
	a.Press(name)
	a.Up(desktop.KeyControlLeft)
}

// Type types text into the focused field.
func (a *Arcade) Type(text string) {
	a.t.Helper()
	focused := a.Window.Canvas().Focused()
	if focused == nil {
		a.t.Fatalf("nothing has the focus to take %q", text)
	}
	test.Type(focused, text)
	a.Settle()
}
