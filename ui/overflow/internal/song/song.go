// Package song is Snake Overflow's music.
package song

import (
	"gridcade/ui/internal/music"
	"gridcade/ui/sound"
)

// Song is a slow waltz of 36 bars with no drums: a harp alone, a flute's melody,
// bells over a darker middle, the melody brought home, and a close on the harp.
// It is in C major, as the notes of a fruit are.
var Song = music.Song{Tempo: 76, Meter: meter, Tracks: []sound.Track{
	{Voice: sound.Triangle, Gain: 0.21, Steps: meter.Rest(4) + rising + hanging + meter.Rest(8) + rising + settling + meter.Rest(8)},
	{Voice: sound.Bell, Gain: 0.3, Steps: meter.Rest(12) + middle + meter.Rest(8) + farewell},
	{Voice: sound.Pluck, Gain: 0.21, Steps: chords.Play(introChords+firstChords, "2 - 3 4 5 -") +
		chords.Play(middleChords, "2 - - 4 - -") + chords.Play(secondChords, "2 3 4 5 4 3") + chords.Play(closingChords, "2 - 4 - 3 -")},
	{Voice: sound.Pad, Gain: 0.1, Steps: chords.Play(progression, "3+4+5 - - - - -")},
	{Voice: sound.Sine, Gain: 0.15, Steps: chords.Play(progression, "1 - - - - -")},
}}

var meter = music.Meter{Beats: 3, StepsPerBeat: 2}

const (
	rising   = ` E5 - - - G5 - | D5 - - - - . | C5 - - D5 E5 -  | A4 - - - - . |`
	hanging  = ` F5 - - - A5 - | G5 - - E5 - . | F5 - E5 - C5 - | D5 - - - - . |`
	settling = ` F5 - - - A5 - | C6 - - G5 - . | A5 - G5 - D5 - | C5 - - - - . |`
	middle   = `
	E5 - A5 - B5 - | G5 - - - - - | A5 - C6 - E6 - | G5 - - - - - |
	F5 - A5 - C6 - | B5 - - - E5 - | A5 - - - F5 - | G5 - - - D5 - |`
	farewell = `
	. . A5 - - - | . . G5 - - - | . . F5 - E5 - | E5 - - - - - |
	. . C6 - - - | . . B5 - G5 - | . . A5 - F5 - | D5 - - - - - |`
)

const (
	introChords   = " C  F  C  F"
	firstChords   = " C  G  Am F   Dm Em F  G"
	middleChords  = " Am Em F  C   Dm Em F  G"
	secondChords  = " C  G  Am F   Dm C  G  C"
	closingChords = " F  C  Dm Am  F  Em Dm G"
	progression   = introChords + firstChords + middleChords + secondChords + closingChords
)

// Each chord is a note for the bass and four for the harp, softened by a seventh or a ninth.
var chords = music.Chords{
	"C":  "C3 G3 D4 E4 G4",
	"F":  "F2 F3 C4 E4 A4",
	"G":  "G2 G3 B3 D4 A4",
	"Am": "A2 E3 C4 E4 G4",
	"Dm": "D3 A3 C4 F4 A4",
	"Em": "E2 E3 B3 D4 G4",
}
