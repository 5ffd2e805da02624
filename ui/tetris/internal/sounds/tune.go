// Package sounds holds Tetris's tune and effects.
package sounds

import (
	"strings"
	"sync"

	"gridcade/ui/sound"
)

const (
	slowestTempo  = 92
	tempoPerLevel = 7
	fastestTempo  = 176
)

// Tempo returns the tune's beats a minute at a level.
func Tempo(level int) float64 {
	return min(slowestTempo+tempoPerLevel*float64(level-1), fastestTempo)
}

// Tune returns 32 bars in D minor: a theme, its answer, a brighter middle, and a
// lull without the lead, which gives the ear a rest before the theme returns.
var Tune = sync.OnceValue(func() *sound.Tune {
	return sound.MustCompose(slowestTempo, 2,
		sound.Track{Voice: sound.Triangle, Gain: 0.34, Steps: lead + rest(8)},
		sound.Track{Voice: sound.Bell, Gain: 0.38, Steps: rest(24) + lull},
		sound.Track{Voice: sound.Pluck, Gain: 0.26, Steps: accompany(func(c chord) string { return c.broken })},
		sound.Track{Voice: sound.Bass, Gain: 0.3, Steps: accompany(func(c chord) string { return c.bass })},
		sound.Track{Voice: sound.Kick, Gain: 0.26, Steps: "x . . . x . . . | x . . x x . . ."},
		sound.Track{Voice: sound.Hat, Gain: 0.1, Steps: ". . x . . . x . | . . x . . . x x"},
	)
})

const lead = `
	D5 -  -  A4 -  D5 E5 F5  | -  -  D5 -  Bb4 -  .  .  | C5  -  -  A4 -  C5 F5 A5 | G5 - -  E5 -   -  .  . |
	D5 -  -  A4 -  D5 E5 F5  | -  -  G5 -  F5  -  D5 -  | Bb4 -  -  D5 -  -  G5 F5 | E5 - -  -  C#5 -  .  . |
	D5 -  -  A4 -  D5 E5 F5  | -  -  D5 -  Bb4 C5 D5 -  | C5  -  -  F5 -  G5 A5 -  | G5 - E5 -  C5  -  .  . |
	G5 -  -  D5 -  G5 A5 Bb5 | -  -  A5 -  F5  -  D5 -  | E5  -  -  G5 -  E5 C5 E5 | D5 - -  -  -   -  .  . |
	.  F5 F5 .  D5 F5 Bb5 -  | .  G5 G5 .  E5  G5 C6 -  | A5  -  -  E5 -  -  C5 -  | D5 - E5 -  F5  -  .  . |
	.  D5 D5 .  Bb4 D5 G5 -  | .  E5 E5 .  C5  E5 G5 -  | A5  -  -  G5 -  -  F5 -  | E5 - -  -  -   -  .  . |`

const lull = `
	A5 . . . . . F5 . | . . . . D5 . . . | G5 . . . . . Bb5 . | A5 . . . . .  . . |
	F5 . . . . . D5 . | . . . . A5 . . . | G5 . . F5 . . D5 . | E5 . . . . C#5 . . |`

const progression = `
	Dm Bb F  C   Dm Bb Gm A
	Dm Bb F  C   Gm Bb C  Dm
	Bb C  Am Dm  Gm C  F  A
	Dm Bb Gm Dm  Bb F  Gm A`

// chord is one bar of accompaniment.
type chord struct{ bass, broken string }

var chords = map[string]chord{
	"Dm": {"D2 - . D3 . A2 D3 .", ". A3 D4 F4 . A3 F4 D4"},
	"Bb": {"Bb1 - . Bb2 . F2 Bb2 .", ". Bb3 D4 F4 . Bb3 F4 D4"},
	"F":  {"F2 - . F3 . C3 F3 .", ". A3 C4 F4 . A3 F4 C4"},
	"C":  {"C2 - . C3 . G2 C3 .", ". G3 C4 E4 . G3 E4 C4"},
	"Gm": {"G2 - . G3 . D3 G2 .", ". Bb3 D4 G4 . Bb3 G4 D4"},
	"Am": {"A1 - . A2 . E2 A2 .", ". A3 C4 E4 . A3 E4 C4"},
	"A":  {"A1 - . A2 . E2 A2 C#3", ". A3 C#4 E4 . A3 E4 C#4"},
}

func accompany(part func(chord) string) string {
	var bars []string
	for name := range strings.FieldsSeq(progression) {
		bars = append(bars, part(chords[name]))
	}
	return strings.Join(bars, " | ")
}

func rest(bars int) string { return strings.Repeat(" . . . . . . . . |", bars) }
