package solo

import (
	"gridcade/games"
	"gridcade/games/replay"
	"gridcade/ui/internal/screen"
	"gridcade/ui/internal/viewer"
)

// Watch implements screen.Replays.
func (g Game[O, E]) Watch(services screen.Services, file replay.File) {
	viewer.Watch(services, g.Rules.ID, func() (viewer.Recording, error) {
		// Playing it through checks it, loads what it needs and finds its true length.
		player, err := replay.NewPlayer(g.Rules, file)
		if err != nil {
			return viewer.Recording{}, err
		}
		player.RunTo(file.Ticks)
		options, err := replay.Options(g.Rules, file)
		return viewer.Recording{
			Playback: &playback[O, E]{services: services, game: g, file: file, options: options},
			Length:   player.Ticks(), Scheme: g.ViewerScheme,
			PlayThis: func() { g.Play(services, file.Seed, g.withOwnHandling(services.Prefs, options)) },
		}, err
	})
}

type playback[O any, E games.Engine] struct {
	*replay.Player[E]
	services screen.Services
	game     Game[O, E]
	file     replay.File
	options  O
	view     View[E]
}

func (p *playback[O, E]) Open() viewer.Picture {
	p.view = p.game.Viewer(p.services, p.options)
	return p.view
}

// Seek replays from the start, with nobody listening, so skipped events are silent.
func (p *playback[O, E]) Seek(ticks int) (err error) {
	if p.Player, err = replay.NewPlayer(p.game.Rules, p.file); err != nil {
		return err
	}
	p.RunTo(ticks)
	p.view.Attach(p.Engine())
	return nil
}
