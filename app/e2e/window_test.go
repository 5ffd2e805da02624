//go:build linux

package e2e

import (
	"bytes"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"gridcade/app/e2e/internal/desktop"
)

func TestSteeringGoesByPosition(t *testing.T) {
	t.Parallel()
	for name, layout := range map[string]string{"AZERTY": "fr", "Russian": "ru"} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.desk.SetLayout(layout)
			p.start("snake")
			p.play()
			p.Press("w", "a", "s", "d", "CapsLock", "w", "a", "s", "d", "Space")
			want := slices.Repeat([]string{"up", "left", "down", "right"}, 2)
			if got := actions(p.awaitSaved("snake")); !slices.Equal(got, want) {
				t.Errorf("the keys steered %v, want %v", got, want)
			}
		})
	}
}

func TestLosingFocusPauses(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.startTetris()
	p.play()
	p.KeyDown("Left")
	p.Frames(1)
	p.Unfocus()
	paused := p.awaitSaved("tetris")
	p.KeyUp("Left")
	p.Frames(10)

	p.Focus()
	p.Press("d") // a paused game ignores it
	p.Close()
	end := p.saved("tetris")
	if got, want := actions(end), []string{"+left", "-left"}; !slices.Equal(got, want) || end.Ticks != paused.Ticks {
		t.Errorf("the game has %v after %d ticks, want %v after %d", got, end.Ticks, want, paused.Ticks)
	}
}

func TestHidingAndShowingNeverHangs(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.start()
	for i := range 100 {
		p.Minimize()
		time.Sleep(time.Duration(i%20) * time.Millisecond) // to meet every part of a frame
		p.Raise()
		p.Frames(1)
	}
	p.Close()
}

func TestCtrlEnterGoesFullScreenAndIsNotEnter(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.start("snake")
	size := p.Bounds().Size()
	p.Press("Ctrl+Enter")
	p.Await("full screen", func() bool { return p.Bounds() == desktop.Screen })
	p.Focus()
	p.Press("Ctrl+Enter")
	p.Await("the window's old size", func() bool { return p.Bounds().Size() == size })

	// On the form these letters are a name. In a game they would steer.
	p.Focus()
	p.Type("wa")
	p.play()
	p.Press("Down", "Space")
	if got := actions(p.awaitSaved("snake")); !slices.Equal(got, []string{"down"}) {
		t.Errorf("the game began before Enter: it has %v", got)
	}
}

func TestNoDisplay(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	for _, env := range [][]string{nil, {"XDG_SESSION_TYPE=wayland", "XDG_RUNTIME_DIR=" + home, "WAYLAND_DISPLAY=gone"}} {
		var stdout, stderr bytes.Buffer
		cmd := exec.CommandContext(t.Context(), gridcade(t))
		cmd.Env, cmd.Stdout, cmd.Stderr = append([]string{"HOME=" + home}, env...), &stdout, &stderr
		err := cmd.Run()
		if cmd.ProcessState.ExitCode() != 1 || stdout.Len() > 0 {
			t.Errorf("with %v it printed %q and ended with %v, want nothing and status 1", env, &stdout, err)
		}
		if message := stderr.String(); strings.Count(message, "\n") != 1 || !strings.Contains(message, "display") {
			t.Errorf("with %v standard error has %q, want one line about the display", env, message)
		}
	}
}
