package bot

import (
	"math"
	"slices"

	"gridcade/games"
	"gridcade/games/tetris"
	"gridcade/internal/phrase"
	"gridcade/internal/tetris/field"
)

// Chooser decides where pieces go.
type Chooser interface {
	// Choose returns moves for the piece in play or the spare, best first, or none
	// while it thinks. Until they are wanted, it may go on thinking.
	Choose(v *View, wanted bool) ([]field.Move, error)
	// Pause and Close are as in match.Bot.
	Pause()
	Close()
}

// ErrUnreachable says that a chooser's moves were all impossible.
var ErrUnreachable = phrase.Errorf("the bot program offered no move that can be reached")

const (
	// A pace is kept in parts of a tick.
	parts = 1000
	// catchUp is how many pieces may be hurried to make up for slow ones.
	catchUp = 3
	// keyTicks is the time allowed for a piece's keys once it has been chosen.
	keyTicks = 8
	// safeRest is how long a piece surely rests before it locks by itself.
	safeRest = 26
)

// Driver presses the keys for a Chooser. It presses a few, waits until it sees that
// they have counted, and finds the way afresh from where the piece then is.
type Driver struct {
	chooser Chooser
	finder  field.Finder
	keys    keyboard

	interval, due int // in parts: between pieces, and when this one is to drop

	pieces, enteredAt int
	board             field.Field
	last              field.Piece
	movedAt           int

	target field.Move // of kind None until it is chosen
	placed bool       // the last key of the way to it has been pressed
}

// NewDriver returns a driver that places pace pieces a second.
func NewDriver(chooser Chooser, pace float64) *Driver {
	return &Driver{chooser: chooser, interval: int(math.Round(parts * games.TicksPerSecond / pace)), pieces: -1}
}

// Act is shown each tick, and returns the actions to take.
func (d *Driver) Act(v View) ([]games.Action, error) {
	d.keys.actions = nil
	d.watch(&v)
	if !d.keys.settled(&v) {
		return nil, nil
	}
	err := d.steer(&v)
	return d.keys.actions, err
}

// Pause is as in match.Bot.
func (d *Driver) Pause() { d.chooser.Pause() }

// Close is as in match.Bot.
func (d *Driver) Close() { d.chooser.Close() }

func (d *Driver) watch(v *View) {
	if v.Pieces != d.pieces {
		now := v.Tick * parts
		d.due = min(max(d.due+d.interval, now-catchUp*d.interval), now+d.interval)
		d.enteredAt = v.Tick
	}
	// A rollback can change the board under a piece.
	if v.Pieces != d.pieces || v.Field != d.board {
		d.pieces, d.board, d.target = v.Pieces, v.Field, field.Move{}
	}
	if v.Piece != d.last || !v.resting() {
		d.last, d.movedAt = v.Piece, v.Tick
	}
}

func (d *Driver) steer(v *View) error {
	if d.placed && v.ghost().Piece == d.target.Piece {
		d.drop(v)
		return nil
	}
	// Keys act on the piece as it will be when they count.
	airborne := !v.resting()
	v.Piece = v.Field.Lower(v.Piece, v.fall(d.keys.lag))
	route, found := d.route(v, d.target)
	if !found {
		d.keys.holdSoftDrop(v, false)
		if err := d.choose(v); err != nil || d.target.Kind == tetris.None {
			return err
		}
		route, _ = d.route(v, d.target)
	}
	d.placed = false
	switch {
	case d.target.Kind != v.Piece.Kind:
		d.keys.press(v, tetris.Hold)
	case len(route) == 0:
		d.placed = true
		d.drop(v)
	case route[0] == field.Fall:
		// A soft drop is used only while it is slow enough to stop on the right row.
		rows := slices.IndexFunc(route, func(k field.Key) bool { return k != field.Fall })
		d.keys.holdSoftDrop(v, v.Level <= 4 && rows > d.keys.lag)
	case route[0] == field.Down, airborne && v.resting():
		d.keys.holdSoftDrop(v, true)
	default:
		d.tap(v, route)
	}
	return nil
}

func (d *Driver) route(v *View, to field.Move) ([]field.Key, bool) {
	if to.Kind == tetris.None {
		return nil, false
	}
	from, ok := v.Start(to.Kind)
	if !ok {
		return nil, false
	}
	return d.finder.Route(&v.Field, from, to)
}

// choose takes the first of the chooser's moves that can be reached.
func (d *Driver) choose(v *View) error {
	d.target = field.Move{}
	thought := (v.Tick - d.enteredAt) * parts
	timely := thought >= d.interval/2 && d.ticksLeft(v) <= keyTicks+2*d.keys.lag
	moves, err := d.chooser.Choose(v, timely || thought > 0 && v.nearsStack(keyTicks))
	if err != nil || len(moves) == 0 {
		return err
	}
	if i := d.firstReachable(v, moves); i >= 0 {
		d.target = moves[i]
		return nil
	}
	// If the piece has only fallen too far, that costs a bad move and not the round.
	atEntry := *v
	atEntry.Piece, _ = v.Field.Entry(v.Piece.Kind)
	if v.CanHold && d.firstReachable(&atEntry, moves) < 0 {
		return ErrUnreachable
	}
	d.target = v.ghost()
	return nil
}

func (d *Driver) firstReachable(v *View, moves []field.Move) int {
	return slices.IndexFunc(moves, func(m field.Move) bool {
		_, found := d.route(v, m)
		return found
	})
}

// tap presses the route's next keys: spaced out like a person's while there is time,
// and together when the pace or gravity leaves none.
func (d *Driver) tap(v *View, route []field.Key) {
	keys := route
	if i := slices.IndexFunc(route, func(k field.Key) bool { return k >= field.Down }); i >= 0 {
		keys = route[:i]
	}
	gap := min((d.ticksLeft(v)-d.keys.lag)/(len(route)+1), d.interval/parts/10)
	if gap > 0 && !v.nearsStack(len(keys)*(gap+d.keys.lag)+keyTicks) {
		if v.Tick < max(d.keys.lastAt, d.enteredAt)+gap {
			return
		}
		keys = keys[:min(len(keys), 1+d.keys.lag/gap)]
	}
	d.keys.holdSoftDrop(v, false)
	for _, key := range keys {
		d.keys.tap(v, key)
	}
	d.placed = len(keys) == len(route)
}

// drop ends the piece when it is due. A piece that is about to lock is left to, since
// a key that came too late would drop the next.
func (d *Driver) drop(v *View) {
	d.keys.holdSoftDrop(v, false)
	if d.ticksLeft(v) <= 0 && v.Tick-d.movedAt+d.keys.lag < safeRest {
		d.keys.press(v, tetris.HardDrop)
	}
}

func (d *Driver) ticksLeft(v *View) int { return d.due/parts - v.Tick }
