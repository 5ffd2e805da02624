package blocks

import (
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
)

// Scene is everything that the well shows. Equal scenes paint equal pictures,
// which is how the screen knows not to draw.
type Scene struct {
	rows  int
	tiles [maxRows][tetris.Columns]tile
	sunk  [maxRows]int
}

// Moment is what the well shows beyond the game's own state.
type Moment struct {
	// Locked is the piece that locked last. Flash is its brightness, from 1 down to 0.
	Locked tetris.Piece
	Flash  float64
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
	if features.Ghost {
		s.put(game.Ghost(), ghost)
	}
	s.put(game.Piece(), solid)

	if left := game.Vanishing(); left > 0 {
		s.vanish(left, moment.Calm)
	} else if moment.Flash > 0 && game.Status() == games.Playing {
		s.flash(moment.Locked, uint8(math.Ceil(moment.Flash*fullGlow)))
	}
	s.greyOut(int(moment.Greyed * float64(s.rows)))
	return s
}

func (s *Scene) put(piece tetris.Piece, f finish) {
	for _, cell := range piece.Cells() {
		if piece.Kind != tetris.None && cell.Y >= 0 {
			s.tiles[cell.Y][cell.X] = tile{kind: piece.Kind, finish: f}
		}
	}
}

func (s *Scene) flash(piece tetris.Piece, glow uint8) {
	for _, cell := range piece.Cells() {
		if piece.Kind != tetris.None && cell.Y >= 0 {
			s.tiles[cell.Y][cell.X].glow = glow
		}
	}
}

// vanish shows the full rows with that many ticks left to go.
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
