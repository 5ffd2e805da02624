package voxel

import (
	"sync"
	"weak"

	"gridcade/games/overflow/terrain"
)

// worldCache lets a window and its bots, which each start the round for themselves,
// share one World. It keeps none alive, since the largest take many megabytes.
type worldCache struct {
	mu   sync.Mutex
	last weak.Pointer[World]
}

func (c *worldCache) world(ground *terrain.Terrain) *World {
	c.mu.Lock()
	defer c.mu.Unlock()
	w := c.last.Value()
	if w == nil || w.terrain != ground {
		w = NewWorld(ground)
		c.last = weak.Make(w)
	}
	return w
}
