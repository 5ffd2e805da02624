package tetris

import "gridcade/games"

// spawn puts a new piece in play, or ends the game if there is no room for it.
func (g *Game) spawn(kind Kind) {
	piece := kind.Entry()
	if g.rules.hiddenRows && !g.board.fits(piece) {
		piece = piece.Moved(Point{Y: -1})
	}
	if !g.board.fits(piece) {
		g.piece = Piece{}
		g.end(games.Over)
		return
	}
	g.fallState = fallState{lowest: -headroom}
	g.place(piece, noTurn)
}

// swapWithHold swaps the piece in play for the one held, or for the next if none is.
func (g *Game) swapWithHold() {
	if !g.CanHold() {
		return
	}
	kind := g.held
	if kind == None {
		kind = g.queue.pop()
	}
	g.held, g.holdUsed = g.piece.Kind, true
	g.finesse.forgetPiece()
	g.emit(Event{Type: Held})
	g.spawn(kind)
}

// lock adds the piece to the stack, scores it, and decides what comes next.
func (g *Game) lock(dropped int) {
	piece, spin := g.piece, g.detectSpin()
	g.board.add(piece)
	g.piece, g.holdUsed = Piece{}, false
	g.finesse.judge(piece)
	g.pit.dig(&g.board)
	cleared := g.scoreLock(spin)
	g.emit(Event{Type: Locked, Piece: piece, Dropped: dropped, Clear: cleared})
	g.updateLevel()

	top, bottom := piece.rows()
	switch {
	case g.rules.LineGoal > 0 && g.LinesToGo() == 0:
		g.end(games.Won)
	case bottom < 0, top < 0 && !g.rules.hiddenRows:
		g.end(games.Over)
	case cleared.Lines > 0 && g.clearTicks > 0:
		g.vanishing = g.clearTicks
	case cleared.Lines > 0:
		g.board.collapse()
		g.spawn(g.queue.pop())
	case !g.raiseGarbage(), !g.pit.topUp(&g.board):
		g.end(games.Over)
	default:
		g.spawn(g.queue.pop())
	}
}

// tickVanishing runs one tick of the wait for cleared lines. After the last, the next
// piece enters and takes the keys that were pressed for it meanwhile.
func (g *Game) tickVanishing() {
	if g.vanishing--; g.vanishing > 0 {
		return
	}
	g.board.collapse()
	g.spawn(g.queue.pop())

	turns, half, hold := g.earlyTurns, g.earlyHalf, g.earlyHold
	g.earlyTurns, g.earlyHalf, g.earlyHold = 0, false, false
	if hold {
		presses := g.finesse.presses // they were for the piece that comes out of the hold
		g.applyToPiece(Hold)
		g.finesse.presses = presses
	}
	if half {
		g.applyToPiece(TurnHalf)
	}
	if turns == counterClockwise {
		g.applyToPiece(TurnCounterClockwise)
		return
	}
	for range turns {
		g.applyToPiece(TurnClockwise)
	}
}
