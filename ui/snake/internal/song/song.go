// Package song is Snake's music.
package song

import (
	"gridcade/ui/internal/music"
	"gridcade/ui/sound"
)

// Song is a light shuffle of 32 bars: a tune on the marimba, the same with another
// ending, a broad middle for the flute, and a lull in which the two take turns.
// It is in G major, as the notes of a meal are.
var Song = music.Song{Tempo: 108, Meter: meter, Tracks: []sound.Track{
	{Voice: sound.Marimba, Gain: 0.5, Steps: opening + question + opening + answer + meter.Rest(8) + calls},
	{Voice: sound.Triangle, Gain: 0.24, Steps: meter.Rest(16) + middle + replies},
	{Voice: sound.Sine, Gain: 0.12, Steps: meter.Rest(8) + chords.Play(secondChords, "5 - - - - - 4 - - - - .") + meter.Rest(16)},
	{Voice: sound.Pluck, Gain: 0.13, Steps: chords.Play(firstChords+secondChords, ". . . 3+4+5 . . . . . 3+4+5 . 4") +
		chords.Play(middleChords, "3 . 4 5 . 4 3 . 4 5 . 4") + chords.Play(lullChords, ". . . . . . . . . 3+4+5 . .")},
	{Voice: sound.Bass, Gain: 0.26, Steps: chords.Play(firstChords+secondChords, "1 - . . . . 2 - . . . 2") +
		chords.Play(middleChords, "1 - - - - . 2 - . 1 - .") + chords.Play(lullChords, "1 - - . . 1 2 - . . . .")},
	{Voice: sound.Hat, Gain: 0.08, Steps: meter.Rest(4) + music.Repeat(20, ". . . x . x . . . x . .") + music.Repeat(8, ". . . x . . . . . . . .")},
}}

var meter = music.Meter{Beats: 4, StepsPerBeat: 3}

const (
	opening = `
	B4 . D5 G5 . .  D5 . B4 D5 . . | E5  . .  G5 . E5 B4 . . . . . |
	C5 . E5 A5 . .  G5 . E5 G5 . . | F#5 . E5 D5 . .  A4 . . . . . |`
	question = `
	B4 . D5 G5 . .  D5 . B4 D5 . . | E5 . . G5 . A5 B5 . . .  .  G5 |
	A5 . G5 E5 . .  C5 . D5 E5 . . | D5 . . .  . .  .  . . A4 B4 C5 |`
	answer = `
	E5 . G5 C6 . .  B5 . A5 G5  . E5 | D5 . G5 B5 . . A5 . G5 D5 . B4 |
	A4 . B4 C5 . E5 D5 . .  F#5 . .  | G5 . .  D5 . . G4 . .  .  . .  |`
	middle = `
	E5  - - -  - - G5 - - -  - E5  | F#5 - - -  - - A5 - - -  - . |
	F#5 - - D5 - - B4 - - D5 - F#5 | E5  - - -  - - -  - - .  . . |
	C5  - - -  - - E5 - - -  - A5  | F#5 - - E5 - - D5 - - C5 - - |
	B4  - - D5 - - G5 - - B5 - -   | A5  - - -  - - -  - - .  . . |`
	calls = `
	B5 . G5 E5 . . . . . . . . | G5 . E5 C5 . . . . . . . . | G5 . D5 B4 . . . . . . . . | .  . . .  . . .  .  .  .  .  .  |
	B5 . G5 E5 . . . . . . . . | C6 . G5 E5 . . . . . . . . | A5 . E5 C5 . . . . . . . . | D5 . . D5 . . D5 C5 B4 A4 G4 A4 |`
	replies = `
	. . . . . . G4 - A4 B4 - . | . . . . . . E4 - G4 A4 - . | . . . . . . B4 - C5 D5 - . | A4  - - - - - F#4 - - . . . |
	. . . . . . G4 - A4 B4 - . | . . . . . . C5 - B4 G4 - . | . . . . . . A4 - B4 C5 - . | F#4 - - - - - .   . . . . . |`
)

const (
	firstChords  = " G  Em C  D   G  Em Am D"
	secondChords = " G  Em C  D   C  G  D  G"
	middleChords = " C  D  Bm Em  Am D  G  D"
	lullChords   = " Em C  G  D   Em C  Am D"
)

// Each chord is two notes for the bass and three above.
var chords = music.Chords{
	"G":  "G2 D3  G3 B3 D4",
	"Em": "E2 B2  G3 B3 E4",
	"C":  "C3 G2  G3 C4 E4",
	"D":  "D3 A2  F#3 A3 D4",
	"Am": "A2 E2  A3 C4 E4",
	"Bm": "B2 F#2 F#3 B3 D4",
}
