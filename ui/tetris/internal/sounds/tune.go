// Package sounds holds Tetris's tune and effects.
package sounds

import (
	"gridcade/ui/internal/music"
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

// Song is 32 bars in D minor: a theme, its answer, a brighter middle, and a
// lull without the lead, which gives the ear a rest before the theme returns.
var Song = music.Song{Tempo: slowestTempo, Meter: meter, Tracks: []sound.Track{
	{Voice: sound.Triangle, Gain: 0.34, Steps: lead + meter.Rest(8)},
	{Voice: sound.Bell, Gain: 0.38, Steps: meter.Rest(24) + lull},
	{Voice: sound.Pluck, Gain: 0.26, Steps: chords.Play(progression, ". 6 7 8 . 6 8 7")},
	{Voice: sound.Bass, Gain: 0.3, Steps: chords.Play(progression, "1 - . 2 . 3 4 5")},
	{Voice: sound.Kick, Gain: 0.26, Steps: "x . . . x . . . | x . . x x . . . |"},
	{Voice: sound.Hat, Gain: 0.1, Steps: ". . x . . . x . | . . x . . . x x |"},
}}

var meter = music.Meter{Beats: 4, StepsPerBeat: 2}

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

// Each chord is five steps for the bass and three notes above.
var chords = music.Chords{
	"Dm": "D2  D3  A2 D3  .    A3  D4  F4",
	"Bb": "Bb1 Bb2 F2 Bb2 .    Bb3 D4  F4",
	"F":  "F2  F3  C3 F3  .    A3  C4  F4",
	"C":  "C2  C3  G2 C3  .    G3  C4  E4",
	"Gm": "G2  G3  D3 G2  .    Bb3 D4  G4",
	"Am": "A1  A2  E2 A2  .    A3  C4  E4",
	"A":  "A1  A2  E2 A2  C#3  A3  C#4 E4",
}
