package match

// MaxEventKinds is how many kinds of event a game may have.
const MaxEventKinds = 16

type eventCounts [MaxSeats][MaxEventKinds]uint32

// Events tells a listener of each event once, however often rollback runs it
// again. An engine embeds it. An event is known by its number among those of its
// seat and kind, and not by its tick, which a late input may change.
type Events[E any] struct {
	happened eventCounts // is part of the match's state
	told     eventCounts // never goes back
	listener func(E)
	silent   bool
}

// Listen has every later event passed to listener, which must only read the engine.
func (e *Events[E]) Listen(listener func(E)) { e.listener = listener }

// SetSilent lets events pass untold, as for a leap in time.
func (e *Events[E]) SetSilent(silent bool) { e.silent = silent }

// Emit reports an event of a seat. The game numbers its kinds from zero.
func (e *Events[E]) Emit(seat, kind int, event E) {
	if e.happened[seat][kind]++; e.happened[seat][kind] <= e.told[seat][kind] {
		return
	}
	e.told[seat][kind] = e.happened[seat][kind]
	if e.listener != nil && !e.silent {
		e.listener(event)
	}
}

// CopyCounts is the part of an engine's CopyFrom that concerns its events.
func (e *Events[E]) CopyCounts(from *Events[E]) { e.happened = from.happened }
