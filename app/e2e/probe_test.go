//go:build linux

package e2e

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"gridcade/app/e2e/internal/desktop"
)

var errThread = errors.New("a call to Fyne was made on the wrong goroutine")

// startProbe opens the arcade inside internal/probe, where anything may be pressed.
func startProbe(t *testing.T) *player {
	p := newPlayer(t)
	p.desk.RequireOwnNetwork()
	p.open(probe(t))
	if unconfined := p.Ask("begin"); unconfined != "<nil>" {
		desktop.Unavailable(t, "Landlock cannot keep the file dialogs inside the test's folder: %s", unconfined)
	}
	return p
}

// check reports an exit, a panic, a hang or a warning from Fyne's thread checks.
func (p *player) check(patience time.Duration) error {
	if err := p.Ping(patience); err != nil {
		return err
	}
	if strings.Contains(p.Log(), "Error in Fyne call thread") {
		return errThread
	}
	return nil
}

func (p *player) screenChanges() (count int) {
	_, err := fmt.Sscan(p.Ask("changes"), &count)
	must(p.tb, err)
	return count
}
