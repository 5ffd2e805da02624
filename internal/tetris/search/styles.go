package search

// Style is how one of the built-in bots plays.
type Style struct {
	// Pace is its own, in pieces a second.
	Pace float64

	// It keeps width positions after each of that many previews.
	width, previews  int
	holds, softDrops bool
	// whim is the most that chance adds to a move. Even the best bot needs a little,
	// or two of them would mirror each other to the end.
	whim    int
	weights weights
}

// Easy clears what comes, and makes mistakes.
var Easy = Style{
	Pace: 0.6, width: 1, whim: 260,
	weights: weights{
		plain: [5]int{0, 60, 120, 180, 240},
		step:  -20, stepSquare: -2, hole: -120, holeRow: -60, cover: -5, edge: -15, height: -15,
		danger: -10, safeHeight: 12,
	},
}

// Normal stacks for fours, and digs when it must.
var Normal = Style{
	Pace: 1.2, width: 4, previews: 1, holds: true, whim: 10,
	weights: weights{
		attack: 60, plain: [5]int{0, -170, -220, -240, 200},
		wellRow: 35, wellColumn: [5]int{60},
		step: -18, stepSquare: -5, hole: -130, holeRow: -250, cover: -25, edge: -6, height: -12,
		danger: -15, safeHeight: 10,
	},
}

// Hard searches the hold and all the previews, sets up T-spins and keeps back to back.
var Hard = Style{
	Pace: 2, width: 24, previews: 5, holds: true, softDrops: true, whim: 8,
	weights: weights{
		attack: 100, plain: [5]int{0, -190, -230, -240, 0}, wastedT: -130, softDrop: -15,
		backToBack: 110, slot: [3]int{40, 130, 260}, wellRow: 35, wellColumn: [5]int{10, 0, 30, 40, 35},
		step: -18, stepSquare: -5, hole: -70, holeRow: -150, cover: -18, edge: -8, height: -20,
		danger: -7, safeHeight: 11,
	},
}
