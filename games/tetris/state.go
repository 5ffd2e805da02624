package tetris

import (
	"encoding/json"

	"gridcade/games"
)

// Mode returns the mode being played.
func (g *Game) Mode() Mode { return g.mode }

// Status says whether the game goes on.
func (g *Game) Status() games.Status { return g.status }

// Score returns the points so far, always a whole number.
func (g *Game) Score() float64 { return float64(g.score) }

// Level returns the level, from 1.
func (g *Game) Level() int { return g.level }

// Lines returns how many lines have been cleared.
func (g *Game) Lines() int { return g.lines }

// LineGoal returns the lines that win this game, or 0 if none do. In Dig only rows
// of garbage count.
func (g *Game) LineGoal() int { return g.rules.LineGoal }

// LinesToGo returns how many of the LineGoal are left.
func (g *Game) LinesToGo() int {
	if g.rules.digs {
		return g.pit.buried + g.pit.shown
	}
	return max(g.rules.LineGoal-g.lines, 0)
}

// Presses returns how many keys had been pressed when the last piece locked.
func (g *Game) Presses() int { return g.finesse.keysAtLock }

// Faults returns how many pieces took more presses of left, right and the turns than
// the fewest that reach their place on an empty board. Soft-dropped ones are not judged.
func (g *Game) Faults() int { return g.finesse.faults }

// Pieces returns how many pieces have locked.
func (g *Game) Pieces() int { return g.pieces }

// Ticks returns how many ticks have run.
func (g *Game) Ticks() int { return g.ticks }

// Row returns the locked cells of row y, counted from the top visible one. The 12
// hidden rows have negative numbers. A cleared line stays, full, until it has vanished.
func (g *Game) Row(y int) [Columns]Kind { return *g.board.row(y) }

// Vanishing returns the ticks left until cleared lines are gone, or 0.
func (g *Game) Vanishing() int { return g.vanishing }

// Piece returns the piece in play, of kind None if there is none.
func (g *Game) Piece() Piece { return g.piece }

// Ghost returns where a hard drop would leave the piece in play.
func (g *Game) Ghost() Piece {
	if g.piece.Kind == None {
		return Piece{}
	}
	return g.piece.Moved(Point{Y: g.board.freeSteps(g.piece, Point{Y: 1}, boardRows)})
}

// Next returns the pieces that the mode shows in advance, soonest first. The
// slice belongs to the game, and changes with it.
func (g *Game) Next() []Kind { return g.queue.next[:g.rules.Previews] }

// Held returns the piece in the hold, or None.
func (g *Game) Held() Kind { return g.held }

// CanHold reports whether the hold may still be used for this piece.
func (g *Game) CanHold() bool { return g.rules.Hold && !g.holdUsed }

// MarshalJSON writes Tetris's part of a replay summary.
func (g *Game) MarshalJSON() ([]byte, error) {
	type piece struct {
		Kind  Kind     `json:"kind"`
		Cells [][2]int `json:"cells"`
	}
	summary := struct {
		Level  int      `json:"level"`
		Lines  int      `json:"lines"`
		Board  []string `json:"board"`
		Piece  *piece   `json:"piece"`
		Next   []Kind   `json:"next"`
		Hold   *Kind    `json:"hold"`
		Pieces int      `json:"pieces"`
		Faults int      `json:"faults"`
	}{Level: g.level, Lines: g.lines, Board: g.board.text(), Next: g.Next(), Pieces: g.pieces, Faults: g.Faults()}

	if g.piece.Kind != None {
		summary.Piece = &piece{Kind: g.piece.Kind}
		for _, cell := range g.piece.Cells() {
			summary.Piece.Cells = append(summary.Piece.Cells, [2]int{cell.X, cell.Y})
		}
	}
	if g.held != None {
		summary.Hold = &g.held
	}
	return json.Marshal(summary)
}

// text draws the visible rows, top first, with a letter for each locked cell.
func (b *board) text() []string {
	rows := make([]string, b.height)
	for y := range rows {
		var letters [Columns]byte
		for x, kind := range b.row(y) {
			letters[x] = kindLetters[kind]
		}
		rows[y] = string(letters[:])
	}
	return rows
}
