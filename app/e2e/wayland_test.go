//go:build linux

package e2e

import (
	"testing"

	"gridcade/app/e2e/internal/desktop"
)

// Overflow's first screen names keys, and on Wayland GLFW crashes if it is
// asked for a key's name before it has a keymap.
func TestOverflowStartsOnWayland(t *testing.T) {
	t.Parallel()
	args := []string{gridcade(t), "overflow"}
	screen, p := desktop.NewWayland(t), newPlayerAt(t, nil)
	for range 5 {
		screen.OpenAndClose(desktop.Program{Home: p.home, Args: args, Env: p.environment()})
	}
}
