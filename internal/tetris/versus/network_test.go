package versus

import (
	"testing"

	"gridcade/games/tetris"
	"gridcade/internal/netplay/nettest"
)

func TestEveryWindowSeesTheHostsMatch(t *testing.T) {
	nettest.Simulation{Rules: Rules, Actions: tetris.Rules.Actions, Frames: 4}.Run(t)
}
