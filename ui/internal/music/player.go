// Package music keeps a game's song in step with its play, and helps to write one.
package music

import "gridcade/ui/sound"

// Player plays a song while a game runs. A view tells it how things stand in every frame.
type Player struct {
	speaker *sound.Speaker
	song    Song
	playing bool
	tempo   float64
}

// NewPlayer returns a player that is silent until its game first runs.
func NewPlayer(speaker *sound.Speaker, song Song) *Player {
	return &Player{speaker: speaker, song: song}
}

// Follow plays the song at its own tempo, or holds its place.
func (p *Player) Follow(playing bool) { p.FollowAt(p.song.Tempo, playing) }

// FollowAt is Follow for a game that sets the tempo.
func (p *Player) FollowAt(tempo float64, playing bool) {
	switch {
	case playing == p.playing:
	case !playing:
		p.speaker.PauseTune()
	case p.tempo == 0:
		p.speaker.PlayTune(p.song.Tune())
	default:
		p.speaker.ResumeTune()
	}
	if p.playing = playing; playing && tempo != p.tempo {
		p.tempo = tempo
		p.speaker.SetTempo(tempo)
	}
}

// Stop ends the song.
func (p *Player) Stop() {
	p.playing, p.tempo = false, 0
	p.speaker.StopTune()
}

// Playing reports whether the song is going on.
func (p *Player) Playing() bool { return p.playing }

// Tempo returns the song's beats a minute, or 0 if it has not begun.
func (p *Player) Tempo() float64 { return p.tempo }
