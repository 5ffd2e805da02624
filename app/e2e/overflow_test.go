//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestOverflowPlaysAndMoves(t *testing.T) { onEachDesktop(t, overflowPlaysAndMoves) }

func overflowPlaysAndMoves(t *testing.T, p *player) {
	p.start("overflow")
	p.Await("a game", func() bool {
		p.Press("Enter", "p") // plays or resumes, then pauses, which saves
		return p.saved("overflow") != nil
	})
	p.Await("a turn, once the countdown is over", func() bool {
		p.Press("Enter")
		p.Frames(20)
		p.Press("Left", "p")
		return slices.Contains(actions(p.saved("overflow")), "left")
	})

	// The middle of the window has only the world and the snake in it.
	p.Press("Enter")
	p.Frames(2)
	world := p.Picture(p.band(0.3, 0.7))
	p.Await("the picture to move", func() bool { return p.Change(world) > 0 })
	p.Frames(30)
	p.Close()

	recording, err := p.saved("overflow").Encode()
	must(t, err)
	path := filepath.Join(p.home, "overflow.json")
	must(t, os.WriteFile(path, recording, 0o600))
	if end := ask[struct{ Moves int }](p, "replay", "--json", path); end.Moves == 0 {
		t.Errorf("the snake never moved in %s", recording)
	}
}
