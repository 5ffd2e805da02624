package music

import (
	"strings"

	"gridcade/ui/sound"
)

// Song is a piece of music as it is written down. Every bar of a track ends in "|".
type Song struct {
	Tempo  float64 // in beats a minute
	Meter  Meter
	Tracks []sound.Track
}

// Tune returns the song as a speaker plays it.
func (s Song) Tune() *sound.Tune {
	return sound.MustCompose(s.Tempo, s.Meter.StepsPerBeat, s.Tracks...)
}

// Meter is how a bar is divided.
type Meter struct{ Beats, StepsPerBeat int }

// Steps returns how many steps make a bar.
func (m Meter) Steps() int { return m.Beats * m.StepsPerBeat }

// Rest returns that many silent bars.
func (m Meter) Rest(bars int) string { return Repeat(bars, strings.Repeat(". ", m.Steps())) }

// Repeat returns one bar that many times.
func Repeat(times int, bar string) string { return strings.Repeat(" "+bar+" |", times) }

// Chords lists the notes of each chord by its name, such as "C": "C3 G3 E4".
type Chords map[string]string

// Play returns a bar for each chord of a progression, such as "C Am F G". In the
// pattern a digit stands for one of the chord's notes, from 1: "1 - 2+3 .".
func (c Chords) Play(progression, pattern string) string {
	var bars strings.Builder
	for name := range strings.FieldsSeq(progression) {
		notes := strings.Fields(c[name])
		for _, sign := range Repeat(1, pattern) {
			if i := int(sign - '1'); i >= 0 && i < min(len(notes), 9) {
				bars.WriteString(notes[i])
			} else {
				bars.WriteRune(sign)
			}
		}
	}
	return bars.String()
}
