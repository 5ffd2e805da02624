package sound

import "time"

// Render returns the effect as it would be played at full volume: one channel,
// SampleRate samples a second, from -1 to 1.
func (e Effect) Render() []float64 {
	var length time.Duration
	for _, note := range e {
		length = max(length, note.At+note.withDefaults().Length)
	}
	m := newMix()
	m.play(e)
	return m.render(length)
}

// Render returns the start of the tune at a tempo, in the form of Effect.Render.
func (t *Tune) Render(bpm float64, length time.Duration) []float64 {
	m := newMix()
	m.playTune(t)
	m.setTempo(bpm)
	return m.render(length)
}

func (m *mix) render(length time.Duration) []float64 {
	stereo := make([][2]float64, beepRate.N(length))
	m.Stream(stereo)
	mono := make([]float64, len(stereo))
	for i, sample := range stereo {
		mono[i] = sample[0]
	}
	return mono
}
