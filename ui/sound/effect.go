// Package sound synthesises effects and music and plays them. It knows no game:
// each one declares its own sounds as data.
package sound

import "time"

// Note is one sound of one voice. Only Voice is required.
type Note struct {
	Voice Voice
	// Pitch is a MIDI number: 60 is middle C, 69 is 440 Hz, and zero is the
	// voice's own. For Noise, Crash, Snare and Hat it sets the brightness.
	Pitch float64
	// Slide is how many semitones the pitch moves during the note.
	Slide float64
	// At delays the note from the start of its effect.
	At time.Duration
	// Length includes the fade at the end. Zero is the voice's own length.
	Length time.Duration
	// Gain scales the note. Zero stands for 1, a clearly heard effect.
	Gain float64
}

// Effect is a short sound made of notes. Join effects with slices.Concat.
type Effect []Note

// Arpeggio plays a note at each of the pitches in turn, one every gap.
// With no gap it is a chord.
func Arpeggio(note Note, gap time.Duration, pitches ...float64) Effect {
	effect := make(Effect, len(pitches))
	for i, pitch := range pitches {
		note.Pitch = pitch
		effect[i] = note
		note.At += gap
	}
	return effect
}

// Transposed returns the effect that many semitones higher.
func (e Effect) Transposed(semitones float64) Effect {
	moved := make(Effect, len(e))
	for i, note := range e {
		note.Pitch = note.withDefaults().Pitch + semitones
		moved[i] = note
	}
	return moved
}

// Softened returns the effect at a share of its loudness.
func (e Effect) Softened(share float64) Effect {
	soft := make(Effect, len(e))
	for i, note := range e {
		note.Gain = note.withDefaults().Gain * share
		soft[i] = note
	}
	return soft
}
