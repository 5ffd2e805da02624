package arena_test

import (
	"encoding/json"
	"testing"

	"gridcade/internal/arena/flat"
	"gridcade/internal/arena/voxel/voxeltest"
	"gridcade/internal/netplay/nettest"
)

func TestEveryWindowSeesTheHostsMatch(t *testing.T) {
	options := json.RawMessage(`{"seconds": 30}`)
	t.Run("flat", nettest.Simulation{Rules: flat.Rules, Options: options, Actions: []string{"up", "down", "left", "right"}, Frames: 12}.Run)
	t.Run("world", nettest.Simulation{Rules: voxeltest.Rules, Options: options, Actions: []string{"left", "right"}, Frames: 20}.Run)
}
