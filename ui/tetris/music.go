package tetris

import (
	"gridcade/ui/sound"
	"gridcade/ui/tetris/internal/sounds"
)

// music keeps the tune in step with a game.
type music struct {
	speaker *sound.Speaker
	playing bool
	tempo   float64 // 0 until the tune has begun
}

func (m *music) follow(tempo float64, playing bool) {
	switch {
	case playing == m.playing:
	case !playing:
		m.speaker.PauseTune()
	case m.tempo == 0:
		m.speaker.PlayTune(sounds.Tune())
	default:
		m.speaker.ResumeTune()
	}
	if m.playing = playing; playing && tempo != m.tempo {
		m.tempo = tempo
		m.speaker.SetTempo(tempo)
	}
}
