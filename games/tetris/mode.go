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
	Dig      Mode = "dig"
)

// Features are the rules of a mode that show on screen.
type Features struct {
	Rows     int // visible rows
	Previews int
	Hold     bool
	Ghost    bool
	// Race says that the best game is the quickest to win, not the one with most points.
	Race bool
	// The game is won at LineGoal lines or after TimeLimit ticks; 0 is never. Dig's
	// goal is in its options: see Game.LineGoal.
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
	earlyKeys        bool
	fixedHandling    bool
	halfTurns        bool
	startsAtAnyLevel bool
	digs             bool
	lockRestarts     int
	points           pointsTable
	level            func(score, lines, ticks int) int
	gravity          func(level int) speed
}

var modes = map[Mode]ruleset{
	Classic: {
		Features:      Features{Rows: 18, Previews: 1},
		fixedHandling: true,
		points:        classicPoints,
		level:         func(score, _, _ int) int { return min(1+score/5000, 99) },
		gravity:       classicGravity,
	},
	Marathon: modern(func(r *ruleset) { r.LineGoal, r.startsAtAnyLevel = 150, true }),
	Sprint:   modern(func(r *ruleset) { r.LineGoal, r.Race, r.gravity = 40, true, raceGravity }),
	Ultra:    modern(func(r *ruleset) { r.TimeLimit = 120 * games.TicksPerSecond }),
	Dig:      modern(func(r *ruleset) { r.digs, r.Race, r.gravity = true, true, raceGravity }),
}

const linesPerLevel = 10

// modern returns the rules that the modern modes share, with one mode's changes.
func modern(change func(*ruleset)) ruleset {
	rules := ruleset{
		Features:     Features{Rows: maxRows, Previews: maxPreviews, Hold: true, Ghost: true},
		hiddenRows:   true,
		earlyKeys:    true,
		halfTurns:    true,
		lockRestarts: 15,
		points:       modernPoints,
		level:        func(_, lines, _ int) int { return min(1+lines/linesPerLevel, len(rowTimes)) },
		gravity:      modernGravity,
	}
	change(&rules)
	return rules
}
