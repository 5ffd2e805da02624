package versus

import (
	"testing"

	"gridcade/internal/netplay/nettest"
)

func TestEveryWindowSeesTheHostsMatch(t *testing.T) {
	nettest.Simulation{Rules: Rules, Actions: actions, Frames: 4}.Run(t)
}
