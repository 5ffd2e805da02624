package tetris

// keys is the state of the keys that act for as long as they are held. It
// outlives a piece, so a held key carries over to the next.
type keys struct {
	das, arr, sdf int
	left, right   bool
	softDrop      bool
	direction     int // -1 or 1 for the key that wins, 0 if neither is down
	wait          int // ticks until that key repeats
}

// press moves the piece at once, and makes this key the one that repeats.
func (g *Game) press(key *bool, direction int) {
	*key = true
	g.keys.direction, g.keys.wait = direction, g.keys.das
	g.shift(1)
}

// charge is a press that has no delay to wait out.
func (g *Game) charge(key *bool, direction int) {
	*key = true
	g.keys.direction, g.keys.wait = direction, 0
	g.shift(g.keys.reach())
}

// reach is how far one repeat moves a piece.
func (k *keys) reach() int {
	if k.arr == 0 {
		return Columns
	}
	return 1
}

// release makes the other key repeat, if it is down. That key waits out its
// delay again, so that a tap away from a wall is not undone at once.
func (k *keys) release(key *bool, direction int) {
	*key = false
	if k.direction != direction {
		return
	}
	k.direction, k.wait = 0, k.das
	if k.left || k.right {
		k.direction = -direction
	}
}

// tickKeyRepeat runs one tick of key repeat. A repeat that has no piece to move, or no
// room, stays due, so the piece goes the moment it can.
func (g *Game) tickKeyRepeat() {
	k := &g.keys
	if k.direction == 0 {
		return
	}
	if k.wait = max(k.wait-1, 0); k.wait > 0 {
		return
	}
	if g.shift(k.reach()) {
		k.wait = k.arr
	}
}

// shift moves the piece sideways by at most reach, and reports whether it moved.
func (g *Game) shift(reach int) bool {
	if g.piece.Kind == None {
		return false
	}
	steps := g.board.freeSteps(g.piece, Point{X: g.keys.direction}, reach)
	if steps == 0 {
		return false
	}
	g.moveByPlayer(g.piece.Moved(Point{X: steps * g.keys.direction}), noTurn)
	g.emit(Event{Type: Moved})
	return true
}
