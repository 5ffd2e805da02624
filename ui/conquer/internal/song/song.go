// Package song is Deny and Conquer's music.
package song

import (
	"gridcade/ui/internal/music"
	"gridcade/ui/sound"
)

// Song is a chase of 32 bars over a limping riff: the riff alone, a theme, a chorus
// in the major, a hush without the drums, and the theme with a bolder ending.
// It is in E minor, which has the notes of a claim and of a theft.
var Song = music.Song{Tempo: 120, Meter: meter, Tracks: []sound.Track{
	{Voice: sound.Pulse, Gain: 0.22, Steps: meter.Rest(4) + theme + doubt + chorus + meter.Rest(4) + theme + resolve},
	{Voice: sound.Pluck, Gain: 0.17, Steps: chords.Play(introChords+firstChords, riff) +
		chords.Play(chorusChords, "3 . 4 . 5 . 4 . 3 . 4 . 5 . 4 5") + chords.Play(hushChords+secondChords, riff)},
	{Voice: sound.Pad, Gain: 0.1, Steps: meter.Rest(12) + chords.Play(chorusChords+hushChords, "3+4+5 - - - - - - - - - - - - - - -") + meter.Rest(8)},
	{Voice: sound.Bass, Gain: 0.27, Steps: chords.Play(introChords+firstChords, stride) +
		chords.Play(chorusChords, "1 - 2 . 1 - 2 . 1 - 2 . 1 - 2 .") + chords.Play(hushChords, "1 - - - - - - - - - - - . . 1 .") + chords.Play(secondChords, stride)},
	{Voice: sound.Kick, Gain: 0.24, Steps: music.Repeat(12, heartbeat) + music.Repeat(8, "x . . . x . . . x . . . x . . .") + meter.Rest(4) + music.Repeat(8, heartbeat)},
	{Voice: sound.Snare, Gain: 0.13, Steps: meter.Rest(3) + roll + backbeat + backbeat + meter.Rest(3) + roll + backbeat},
	{Voice: sound.Hat, Gain: 0.08, Steps: ". . x . . . x . . . x . . . x . | . . x . . . x . . . x . . x . x |"},
}}

var meter = music.Meter{Beats: 4, StepsPerBeat: 4}

const (
	riff      = "3 . . 5 . . 4 . 3 . . 5 . . 4 ."
	stride    = "1 - . 1 - . 1 . 1 - . 1 - . 2 ."
	heartbeat = "x . . . . . x . x . . . . . . ."
	roll      = " . . . . x . . . . . x . x . x x |"
)

var backbeat = music.Repeat(7, ". . . . x . . . . . . . x . . .") + roll

const (
	theme = `
	E4 - . G4 - . B4 - - - - . A4 - G4 - | B4  - - - - - E4 - - - . . . . .  . |
	E4 - . G4 - . C5 - - - - . B4 - G4 - | A4  - - - - - D4 - - - . . . . .  . |`
	doubt = `
	E4 - . G4 - . B4 - - - - . D5 - E5 - | E5  - - - - - C5 - - - . . G4 - .  . |
	A4 - . C5 - . E5 - - - - . D5 - C5 - | B4  - - - - - - - D#5 - - - F#4 - . . |`
	resolve = `
	E5 - . E5 - . G5 - - - - . E5 - C5 - | F#5 - . F#5 - . A5 - - - - . F#5 - D5 - |
	G5 - - F#5 - - D#5 - - - B4 - D#5 - F#5 - | E5 - - - - - - - - - - - . . . . |`
	chorus = `
	D5 - - - - - B4 - D5 - - - G5 - - - | F#5 - - - - - D5 - A4 - - - - - . . |
	E5 - - - - - B4 - E5 - - - G5 - - - | G5  - - - - - E5 - C5 - - - - - . . |
	D5 - - - - - B4 - D5 - - - G5 - - - | A5  - - - - - F#5 - D5 - - - F#5 - - - |
	G5 - - E5 - - C5 - E5 - - G5 - - E5 - | F#5 - - - - - - - - - - - . . . . |`
)

const (
	introChords  = " Em Em C  B"
	firstChords  = " Em Em C  D  Em C Am B"
	chorusChords = " G  D  Em C  G  D C  B"
	hushChords   = " Am Em C  B"
	secondChords = " Em Em C  D  C  D B  Em"
)

// Each chord is two notes for the bass and three above.
var chords = music.Chords{
	"Em": "E2 E3 G3 B3 E4",
	"C":  "C2 C3 G3 C4 E4",
	"D":  "D2 D3 F#3 A3 D4",
	"Am": "A1 A2 A3 C4 E4",
	"B":  "B1 B2 F#3 B3 D#4",
	"G":  "G2 G3 G3 B3 D4",
}
