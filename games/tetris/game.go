package tetris

import "gridcade/games"

// VanishTicks is how long cleared lines take to go, unless Options.Clear says otherwise.
const VanishTicks = 18

// Game is one game of Tetris. While it is being played there is either a piece
// in play, which overlaps nothing, or lines are vanishing.
type Game struct {
	mode     Mode
	rules    ruleset
	listener func(Event)
	referee  Referee // nil in a solo game

	board     board
	queue     queue
	keys      keys
	piece     Piece
	fallState fallState
	pit       pit
	finesse   finesse

	held     Kind
	holdUsed bool

	clearTicks int
	vanishing  int // ticks left
	earlyTurns facing
	earlyHalf  bool
	earlyHold  bool

	status                             games.Status
	streak                             Streak
	score, level, lines, pieces, ticks int
	levelsSkipped                      int
}

func newGame(seed games.Seed, options Options) (*Game, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	return begin(seed, options), nil
}

func begin(seed games.Seed, options Options) *Game {
	rules := options.Mode.rules()
	if rules.fixedHandling {
		options = Options{Mode: options.Mode, DAS: defaultDAS, ARR: defaultARR}
	}
	g := &Game{
		mode:       options.Mode,
		rules:      rules,
		board:      board{height: rules.Rows},
		queue:      newQueue(seed),
		keys:       keys{das: options.DAS, arr: options.ARR, sdf: options.sdf()},
		clearTicks: options.clearTicks(),
		level:      1,
	}
	if rules.startsAtAnyLevel {
		g.level, g.levelsSkipped = options.level(), options.level()-1
	}
	if rules.digs {
		g.rules.LineGoal, g.pit = options.rows(), newPit(seed, options.rows())
		g.pit.topUp(&g.board)
	}
	g.spawn(g.queue.pop())
	return g
}

// Apply performs one of the player's actions.
func (g *Game) Apply(action games.Action) {
	if g.status != games.Playing {
		return
	}
	g.countPress(action)
	switch action {
	case PressLeft:
		g.press(&g.keys.left, -1)
	case PressRight:
		g.press(&g.keys.right, 1)
	case ChargeLeft:
		g.charge(&g.keys.left, -1)
	case ChargeRight:
		g.charge(&g.keys.right, 1)
	case ReleaseLeft:
		g.keys.release(&g.keys.left, -1)
	case ReleaseRight:
		g.keys.release(&g.keys.right, 1)
	case PressSoftDrop, ReleaseSoftDrop:
		g.keys.softDrop = action == PressSoftDrop
	default:
		if g.vanishing > 0 {
			g.applyEarly(action)
		} else {
			g.applyToPiece(action)
		}
	}
}

func (g *Game) applyToPiece(action games.Action) {
	if g.status != games.Playing {
		return
	}
	switch action {
	case TurnClockwise, TurnCounterClockwise, TurnHalf:
		g.rotate(action)
	case HardDrop:
		g.hardDrop()
	case Hold:
		g.swapWithHold()
	}
}

// applyEarly keeps an action for the piece to come. A hard drop is never kept:
// it would lock a piece that the player has not yet seen.
func (g *Game) applyEarly(action games.Action) {
	if !g.rules.earlyKeys {
		return
	}
	switch action {
	case TurnClockwise:
		g.earlyTurns = (g.earlyTurns + clockwise) % facingCount
	case TurnCounterClockwise:
		g.earlyTurns = (g.earlyTurns + counterClockwise) % facingCount
	case TurnHalf:
		g.earlyHalf = !g.earlyHalf
	case Hold:
		g.earlyHold = true
	}
}

// Tick advances the game by one tick. Keys repeat before gravity acts, so that a
// held key gets a new piece moving however fast pieces fall.
func (g *Game) Tick() {
	if g.status != games.Playing {
		return
	}
	g.ticks++
	g.tickKeyRepeat()
	if g.vanishing > 0 {
		g.tickVanishing()
	} else {
		g.tickGravity()
	}
	if g.status != games.Playing {
		return
	}
	g.updateLevel()
	if g.ticks == g.rules.TimeLimit {
		g.end(games.Won)
	}
}

func (g *Game) updateLevel() {
	if level := g.rules.level(g.score, g.lines+linesPerLevel*g.levelsSkipped, g.ticks); level > g.level {
		g.level = level
		g.emit(Event{Type: LevelRose})
	}
}

func (g *Game) end(status games.Status) {
	g.status, g.vanishing = status, 0
	g.board.collapse()
	g.emit(Event{Type: Ended})
}

// Clone returns a copy that plays on by itself, with no listener and no referee.
func (g *Game) Clone() *Game {
	clone := *g
	clone.listener, clone.referee = nil, nil
	return &clone
}
