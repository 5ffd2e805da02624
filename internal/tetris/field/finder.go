package field

import (
	"slices"

	"gridcade/games"
	"gridcade/games/tetris"
)

// Key is one step of a piece's way to its place.
type Key uint8

// The keys. Down is a soft drop until the piece rests, and Fall is one row of one.
const (
	Clockwise Key = iota
	CounterClockwise
	Half
	Left
	Right
	Down
	Fall
)

// AppendTap appends the actions that tap a key, which is neither Down nor Fall.
func (k Key) AppendTap(actions []games.Action) []games.Action {
	switch k {
	case Left:
		return append(actions, tetris.PressLeft, tetris.ReleaseLeft)
	case Right:
		return append(actions, tetris.PressRight, tetris.ReleaseRight)
	}
	return append(actions, turns[k])
}

// Landing is a move that a piece can make.
type Landing struct {
	Move
	// Soft says that it takes a soft drop.
	Soft bool
	step int16 // from which a hard drop makes it
}

// step is a place that the piece can be brought to, by a key from an earlier step.
type step struct {
	Piece
	spin tetris.Spin
	key  Key
	from int16
}

// pieceSet has a bit for each row.
type pieceSet [tetris.FullSpin + 1][facings][tetris.Columns]uint32

func (s *pieceSet) add(p Piece, spin tetris.Spin) (isNew bool) {
	rows := &s[spin][p.Facing][p.X]
	isNew = *rows>>p.Y&1 == 0
	*rows |= 1 << p.Y
	return isNew
}

// Finder searches the places that keys can bring a piece to. What it returns is valid
// until its next search. Once its buffers have grown it allocates nothing.
type Finder struct {
	field        Field
	room         [facings][tetris.Columns]uint32
	seen, landed pieceSet
	steps        []step
	pressed      int // how many steps have had every key tried
	landings     []Landing
	keys         []Key
}

// Landings returns every move that a piece can make without stopping in mid-air,
// those that need the fewest soft drops first.
func (r *Finder) Landings(f *Field, from Piece) []Landing {
	r.field, r.seen, r.landed = *f, pieceSet{}, pieceSet{}
	r.steps, r.landings, r.pressed = r.steps[:0], r.landings[:0], 0
	for facing := range r.room {
		for x := range r.room[facing] {
			r.room[facing][x] = f.room(&shapes[from.Kind][facing], x)
		}
	}
	r.try(step{Piece: from, from: -1})
	r.pressKeys(false)
	r.descend(Down)
	return r.landings
}

// Route returns the keys after which a hard drop makes a move. If only its spin
// cannot be had, they bring the piece to the same cells.
func (r *Finder) Route(f *Field, from Piece, to Move) (keys []Key, found bool) {
	r.Landings(f, from)
	if r.find(to) < 0 {
		r.descend(Fall)
	}
	i := r.find(to)
	if i < 0 {
		return nil, false
	}
	r.keys = r.keys[:0]
	for s := r.steps[r.landings[i].step]; s.from >= 0; s = r.steps[s.from] {
		r.keys = append(r.keys, s.key)
	}
	slices.Reverse(r.keys)
	return r.keys, true
}

func (r *Finder) find(m Move) int {
	if i := slices.IndexFunc(r.landings, func(l Landing) bool { return l.Move == m }); i >= 0 {
		return i
	}
	return slices.IndexFunc(r.landings, func(l Landing) bool { return l.Piece == m.Piece })
}

// descend lowers every step so far, tries the other keys from there, and so on.
func (r *Finder) descend(key Key) {
	for lowered := 0; lowered < len(r.steps); r.pressKeys(true) {
		for end := len(r.steps); lowered < end; lowered++ {
			p := r.steps[lowered].Piece
			floor := r.floorUnder(p)
			if floor == p.Y {
				continue
			}
			if p.Y--; key == Down {
				p.Y = floor
			}
			r.try(step{Piece: p, key: key, from: int16(lowered)})
		}
	}
}

func (r *Finder) pressKeys(soft bool) {
	for ; r.pressed < len(r.steps); r.pressed++ {
		s, from := r.steps[r.pressed], int16(r.pressed)
		landing := s.Resting()
		landing.Y, landing.Spin = r.floorUnder(s.Piece), s.spin
		if r.landed.add(landing.Piece, s.spin) {
			r.landings = append(r.landings, Landing{landing, soft, from})
		}
		if s.Kind != tetris.O {
			r.turn(s.Piece, from)
		}
		r.try(step{Piece: Piece{s.Kind, s.Facing, s.X - 1, s.Y}, key: Left, from: from})
		r.try(step{Piece: Piece{s.Kind, s.Facing, s.X + 1, s.Y}, key: Right, from: from})
	}
}

func (r *Finder) turn(p Piece, from int16) {
	for key, kicks := range &p.shape().kicks {
		for _, kick := range kicks {
			to := step{Piece: Piece{p.Kind, kick.facing, p.X + kick.dx, p.Y + kick.dy}, key: Key(key), from: from}
			if !r.fits(to.Piece) {
				continue
			}
			if p.Kind == tetris.T && r.floorUnder(to.Piece) == to.Y {
				to.spin = to.inEngine().Spin(r.field.solid, kick.last)
			}
			r.try(to)
			break
		}
	}
}

func (r *Finder) try(s step) {
	if r.fits(s.Piece) && r.seen.add(s.Piece, s.spin) {
		r.steps = append(r.steps, s)
	}
}

func (r *Finder) fits(p Piece) bool {
	return uint8(p.X) < tetris.Columns && r.room[p.Facing][p.X]>>uint8(p.Y)&1 != 0
}

func (r *Finder) floorUnder(p Piece) int8 { return floorUnder(r.room[p.Facing][p.X], p.Y) }
