package sound

import (
	"math"

	"github.com/faiface/beep"
)

// The tempos that the sequencer keeps to, in beats a minute.
const minBPM, maxBPM = 10, 1000

// sequencer streams a tune for ever. The tempo only decides when notes start
// and how long they last, so it leaves their pitch alone.
type sequencer struct {
	tune      *Tune
	bpm       float64
	step      int     // the next to start
	untilStep float64 // in samples; the fraction carries over, so the beat never drifts
	notes     beep.Mixer
}

func (s *sequencer) Stream(samples [][2]float64) (n int, ok bool) {
	for n < len(samples) {
		if s.untilStep <= 0 {
			s.startStep()
		}
		count := min(len(samples)-n, int(math.Ceil(s.untilStep)))
		s.notes.Stream(samples[n : n+count])
		s.untilStep -= float64(count)
		n += count
	}
	return n, true
}

func (*sequencer) Err() error { return nil }

func (s *sequencer) startStep() {
	stepLength := SampleRate * 60 / min(max(s.bpm, minBPM), maxBPM) / float64(s.tune.stepsPerBeat)
	for _, track := range s.tune.tracks {
		chord := track.steps[s.step%len(track.steps)]
		length := beepRate.D(int(stepLength) * chord.length)
		voice := &timbres[track.voice]
		if voice.struck && (chord.length == 1 || length < voice.length) {
			length = voice.length
		}
		for _, pitch := range chord.pitches {
			s.notes.Add(newTone(Note{Voice: track.voice, Pitch: pitch, Length: length, Gain: track.gain}))
		}
	}
	s.step++
	s.untilStep += stepLength
}
