//go:build linux

package e2e

import (
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"gridcade/games"
	"gridcade/games/replay"
)

func TestKillContinueAndExport(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.startTetris()
	p.Press("Right") // Marathon, where every hard drop scores
	p.play()
	p.Frames(games.TicksPerSecond) // the countdown
	p.Press("Left", "Space", "Up", "Space")
	kept := p.awaitSaved("tetris") // never paused, so this is the save that comes by itself
	p.Kill()

	p.startTetris()
	title := p.Picture(p.band(0, 0.15))
	p.Await("the continued game", func() bool {
		p.Press("c")
		return p.Change(title) > 0.05
	})
	p.Press("p")
	p.finishBy("Space")
	p.Close()

	path := p.exportBest()
	exported, err := replay.ReadFile(path)
	must(t, err)
	if before := len(kept.Inputs); before == 0 || exported.Seed != kept.Seed || len(exported.Inputs) <= before ||
		!slices.Equal(exported.Inputs[:before], kept.Inputs) {
		t.Errorf("the exported game %v does not go on from the killed one, %v", exported.Inputs, kept.Inputs)
	}
	end := ask[struct {
		Status string
		Score  float64
	}](p, "replay", "--json", path)
	if table := p.scores(); len(table) != 1 || table[0].Score != end.Score || end.Score == 0 || end.Status != "over" {
		t.Errorf("the replay ends with %+v, and the table is %+v", end, table)
	}
}

func TestASignalKeepsTheGame(t *testing.T) {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP, syscall.SIGINT) // or under nohup the game would inherit ignoring them
	t.Cleanup(func() { signal.Reset(syscall.SIGHUP, syscall.SIGINT) })
	for _, ending := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM, syscall.SIGINT} {
		t.Run(ending.String(), func(t *testing.T) {
			t.Parallel()
			p := newPlayer(t)
			p.startTetris()
			p.play()
			p.Press("Up")
			p.Frames(5)
			must(t, p.End(ending))
			if kept := p.saved("tetris"); kept == nil || len(kept.Inputs) != 1 {
				t.Errorf("the kept game is %+v", kept)
			}
		})
	}
}

// exportBest saves the first Marathon row from the Scores screen, and returns the file.
func (p *player) exportBest() string {
	p.start()
	p.Press("Ctrl+t")
	p.settle()
	scores := p.Picture(p.Bounds())
	p.Press("Enter", "Right", "Enter")
	p.Await("the file dialog", func() bool { return p.Change(scores) > 0.5 })

	p.Press("Ctrl+a")
	p.Type("best.json")
	p.Press("Enter")
	p.Await("the dialog to close", func() bool { return p.Change(scores) < 0.5 })
	p.Close()
	return filepath.Join(p.home, "best.json")
}
