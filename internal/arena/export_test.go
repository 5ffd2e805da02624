package arena

// Lay puts a snake down, head first.
func (g *Game) Lay(seat int, body []Pose) {
	g.snakes[seat].copyFrom(&Snake{body: body, trail: body[len(body)-1]})
}

// SetFood replaces the food and its quota.
func (g *Game) SetFood(quota int, food ...Cell) { g.quota, g.food = quota, append(g.food[:0], food...) }

// Swap exchanges two snakes, with the turns that they have queued.
func (g *Game) Swap(a, b int) { g.snakes[a], g.snakes[b] = g.snakes[b], g.snakes[a] }
