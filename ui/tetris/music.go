package tetris

import (
	"gridcade/ui/sound"
	"gridcade/ui/tetris/internal/sounds"
)

// music keeps the tune in step with a game.
type music struct {
	speaker *sound.Speaker
	playing bool
	level   int // 0 until the tune has begun
}

func (m *music) follow(level int, playing bool) {
	switch {
	case playing == m.playing:
	case !playing:
		m.speaker.PauseTune()
	case m.level == 0:
		m.speaker.PlayTune(sounds.Tune())
	default:
		m.speaker.ResumeTune()
	}
	if m.playing = playing; playing && level != m.level {
		m.level = level
		m.speaker.SetTempo(sounds.Tempo(level))
	}
}
