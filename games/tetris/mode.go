package tetris

import "gridcade/games"

// Mode names a set of rules. Released modes are frozen, since replays depend
// on them: a change of rules comes as a new mode.
type Mode string

// The modes of play.
const (
	Classic  Mode = "classic"
	Marathon Mode = "marathon"
	Sprint   Mode = "sprint"
	Ultra    Mode = "ultra"
)

// Features are the rules of a mode that show on screen.
type Features struct {
	Rows     int // visible rows
	Previews int
	Hold     bool
	Ghost    bool
	// The game is won at LineGoal lines or after TimeLimit ticks; 0 is never.
	LineGoal  int
	TimeLimit int
}

// Features returns what the mode offers.
func (m Mode) Features() Features { return m.rules().Features }

func (m Mode) rules() ruleset {
	if m == versus {
		return versusRules
	}
	return modes[m]
}

// ruleset is everything in which one mode differs from another.
type ruleset struct {
	Features
	// hiddenRows lets a piece enter a row higher when it must, and lock partly
	// above the top.
	hiddenRows bool
	// earlyKeys keeps turns and a hold, made while lines vanish, for the next piece.
	earlyKeys     bool
	fixedHandling bool
	halfTurns     bool
	lockRestarts  int
	points        pointsTable
	level         func(score, lines, ticks int) int
	gravity       func(level int) speed
}

var modes = map[Mode]ruleset{
	Classic: {
		Features:      Features{Rows: 18, Previews: 1},
		fixedHandling: true,
		points:        classicPoints,
		level:         func(score, _, _ int) int { return min(1+score/5000, 99) },
		gravity:       classicGravity,
	},
	Marathon: modern(150, 0, modernGravity),
	Sprint:   modern(40, 0, func(int) speed { return modernGravity(1) }),
	Ultra:    modern(0, 120*games.TicksPerSecond, modernGravity),
}

func modern(lineGoal, timeLimit int, gravity func(level int) speed) ruleset {
	return ruleset{
		Features: Features{
			Rows: maxRows, Previews: maxPreviews, Hold: true, Ghost: true,
			LineGoal: lineGoal, TimeLimit: timeLimit,
		},
		hiddenRows:   true,
		earlyKeys:    true,
		halfTurns:    true,
		lockRestarts: 15,
		points:       modernPoints,
		level:        func(_, lines, _ int) int { return min(1+lines/10, len(rowTimes)) },
		gravity:      gravity,
	}
}
