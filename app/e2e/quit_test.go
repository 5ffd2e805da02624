//go:build linux

package e2e

import (
	"slices"
	"testing"
)

func TestQuittingEndsWellAndKeepsTheGame(t *testing.T) {
	t.Parallel()
	for name, quit := range map[string]func(*player){
		"close button": func(p *player) { p.Close() },
		"Ctrl+Q": func(p *player) {
			p.Tap("Ctrl+q")
			p.AwaitExit()
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t)
			p.start("snake")
			p.Press("F1") // a dialog, over a field that has the focus
			quit(p)

			p.startTetris()
			p.play()
			p.Press("Up")
			quit(p)
			if kept := p.saved("tetris"); kept == nil || !slices.Equal(actions(kept), []string{"cw"}) {
				t.Errorf("the kept game is %+v, want one with the turn that was made", kept)
			}
		})
	}
}
