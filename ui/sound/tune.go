package sound

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Track is one voice's part in a tune.
type Track struct {
	Voice Voice
	// Gain is as for a Note. Music sits under the effects at about 0.2 to 0.5.
	Gain float64
	// Steps has one word for each step of the sequencer:
	//
	//	A4 F#3 Bb2   a note; C4 is middle C
	//	C4+E4+G4     a chord
	//	x            a hit at the voice's own pitch, for drums
	//	-            the note before goes on
	//	.            a rest
	//	|            a bar line, which takes no time
	//
	// Every track loops by itself, so one bar of drums serves a whole tune.
	Steps string
}

// Tune is a loop of music.
type Tune struct {
	bpm          float64
	stepsPerBeat int
	tracks       []parsedTrack
}

// parsedTrack is a parsed Track.
type parsedTrack struct {
	voice Voice
	gain  float64
	steps []chord
}

// chord is what starts on a step; a rest or a held step has no pitches.
type chord struct {
	pitches []float64
	length  int // in steps
}

// MustCompose makes a tune that starts at bpm beats a minute. Tunes are written
// in the source, so a mistake in one panics, as with regexp.MustCompile.
func MustCompose(bpm float64, stepsPerBeat int, tracks ...Track) *Tune {
	tune := &Tune{bpm: bpm, stepsPerBeat: stepsPerBeat}
	for i, track := range tracks {
		steps, err := parseSteps(track.Steps)
		if err != nil {
			panic(fmt.Sprintf("sound: track %d: %v", i+1, err))
		}
		tune.tracks = append(tune.tracks, parsedTrack{track.Voice, track.Gain, steps})
	}
	return tune
}

func parseSteps(text string) ([]chord, error) {
	words := strings.Fields(strings.ReplaceAll(text, "|", " "))
	if len(words) == 0 {
		return nil, errors.New("no steps")
	}
	steps := make([]chord, len(words))
	held := 0
	for i, word := range words {
		if word != "-" {
			held = i
		}
		steps[held].length++
		if word == "-" || word == "." {
			continue
		}
		for name := range strings.SplitSeq(word, "+") {
			pitch, ok := parsePitch(name)
			if !ok {
				return nil, fmt.Errorf("step %d: %q is not a note", i+1, word)
			}
			steps[i].pitches = append(steps[i].pitches, pitch)
		}
	}
	return steps, nil
}

func parsePitch(name string) (pitch float64, ok bool) {
	if name == "x" {
		return 0, true
	}
	if len(name) < 2 {
		return 0, false
	}
	semitone := strings.IndexByte("C D EF G A B", name[0])
	octave, err := strconv.Atoi(name[len(name)-1:])
	accidental, known := accidentals[name[1:len(name)-1]]
	return float64(12*(octave+1) + semitone + accidental), semitone >= 0 && err == nil && known
}

var accidentals = map[string]int{"b": -1, "": 0, "#": 1}
