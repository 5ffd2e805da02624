package blocks

import (
	"cmp"
	"math"
	"slices"

	"gridcade/games"
	"gridcade/games/tetris"
)

const (
	maxRows = 20
	// sinkSteps divides a cell, for rows that are sliding down.
	sinkSteps = 36

	// Cleared lines shine, are wiped from the middle outwards, and then the rows
	// above sink into their place.
	shineTicks = 6
	sinkTicks  = 6

	// streakSteps divides the fading of lines that cleared at once.
	streakSteps = 12
)

// Scene is everything that the well shows. Equal scenes paint equal pictures,
// which is how the screen knows not to draw.
type Scene struct {
	rows  int
	tiles [maxRows][tetris.Columns]tile
	sunk  [maxRows]int
	// A streak of light marks each line that cleared at once.
	streaks Lines
	streak  int
}

// Lines is a set of visible rows.
type Lines [maxRows]bool

// FullLines returns the rows that have no gap.
func FullLines(game *tetris.Game) (full Lines) {
	for y := range game.Mode().Features().Rows {
		row := game.Row(y)
		full[y] = !slices.Contains(row[:], tetris.None)
	}
	return full
}

// Moment is what the well shows beyond the game's own state.
type Moment struct {
	// Locked is the piece that locked last. Flash is its brightness, from 1 down to 0.
	Locked tetris.Piece
	Flash  float64
	// Cleared is where lines have gone at once. Streak is the light that they leave, from 1 down to 0.
	Cleared Lines
	Streak  float64
	// Risen is how many rows of garbage rose last. Heat is their brightness, from 1 down to 0.
	Risen int
	Heat  float64
	// ClearTicks is how long the game's lines take to vanish, if not tetris.VanishTicks.
	ClearTicks int
	// Greyed is the share of the rows, from the bottom, that have lost their colour.
	Greyed float64
	Hidden bool // paused: an empty well
	Calm   bool // reduced motion: cleared lines neither shine nor slide
}

// Compose works out what the well shows.
func Compose(game *tetris.Game, moment Moment) Scene {
	features := game.Mode().Features()
	s := Scene{rows: features.Rows}
	if moment.Hidden {
		return s
	}
	for y := range s.rows {
		for x, kind := range game.Row(y) {
			s.tiles[y][x].kind = kind
		}
	}
	if features.Ghost && game.Status() == games.Playing {
		s.put(game.Ghost(), ghost)
	}
	s.put(game.Piece(), solid)

	if left := game.Vanishing(); left > 0 {
		whole := cmp.Or(moment.ClearTicks, tetris.VanishTicks)
		s.vanish((left*tetris.VanishTicks+whole-1)/whole, moment.Calm)
	} else if moment.Flash > 0 && game.Status() == games.Playing {
		s.flash(moment.Locked, glowOf(moment.Flash))
	}
	if moment.Streak > 0 {
		s.streaks, s.streak = moment.Cleared, int(math.Ceil(moment.Streak*streakSteps))
	}
	s.heat(moment.Risen, glowOf(moment.Heat))
	s.greyOut(int(moment.Greyed * float64(s.rows)))
	return s
}

func glowOf(brightness float64) uint8 { return uint8(math.Ceil(brightness * fullGlow)) }

func (s *Scene) put(piece tetris.Piece, f finish) {
	for _, cell := range piece.Cells() {
		if piece.Kind != tetris.None && cell.Y >= 0 {
			s.tiles[cell.Y][cell.X] = tile{kind: piece.Kind, finish: f}
		}
	}
}

func (s *Scene) flash(piece tetris.Piece, glow uint8) {
	for _, cell := range piece.Cells() {
		if cell.Y >= 0 && piece.Kind != tetris.None && s.tiles[cell.Y][cell.X].kind == piece.Kind { // a rollback may have moved it
			s.tiles[cell.Y][cell.X].glow = glow
		}
	}
}

// heat lights the garbage in the lowest rows.
func (s *Scene) heat(rows int, glow uint8) {
	for y := s.rows - rows; y < s.rows; y++ {
		for x, t := range s.tiles[y] {
			if t.kind == tetris.Garbage {
				s.tiles[y][x].glow = max(t.glow, glow)
			}
		}
	}
}

// vanish shows the full rows with that many of tetris.VanishTicks left to go.
func (s *Scene) vanish(left int, calm bool) {
	wiped := tetris.VanishTicks - left - shineTicks + 1 // columns on each side of the middle
	sinking := max(0, sinkTicks+1-left)
	below := 0
	for y := s.rows - 1; y >= 0; y-- {
		row := &s.tiles[y]
		if slices.Contains(row[:], tile{}) {
			if !calm {
				s.sunk[y] = below * sinkSteps * sinking * sinking / (sinkTicks * sinkTicks)
			}
			continue
		}
		below++
		for x := range row {
			switch fromMiddle := max(x-tetris.Columns/2, tetris.Columns/2-1-x); {
			case calm:
				row[x].finish = ghost
			case fromMiddle < wiped:
				row[x] = tile{}
			default:
				row[x].glow = fullGlow
			}
		}
	}
}

func (s *Scene) greyOut(rows int) {
	for y := s.rows - rows; y < s.rows; y++ {
		for x, t := range s.tiles[y] {
			if t != (tile{}) && t.finish == solid {
				s.tiles[y][x] = tile{kind: t.kind, finish: grey}
			}
		}
	}
}
