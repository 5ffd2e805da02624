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
		options, err := replay.Options(g.Rules, file)
		if err != nil {
			return viewer.Recording{}, err
		}
		p := &playback[O, E]{services: services, game: g, file: file, options: options}
		length, err := p.survey()
		return viewer.Recording{
			Playback: p, Name: file.Name, At: file.At, Length: length, Scheme: g.ViewerScheme,
			PlayThis: func() {
				challenge := g
				challenge.KeepsSeed = true
				challenge.Play(services, file.Seed, g.withOwnHandling(services.Prefs, options))
			},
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
	// marks are the game at every interval of ticks, for a seek to start from.
	marks    []*replay.Player[E]
	interval int
}

// survey plays the game through, which checks it, loads what it needs and finds its true length.
func (p *playback[O, E]) survey() (length int, err error) {
	const mostMarks, leastInterval = 32, 10 * games.TicksPerSecond
	player, err := replay.NewPlayer(p.game.Rules, p.file)
	if err != nil {
		return 0, err
	}
	p.interval = max(leastInterval, p.file.Ticks/mostMarks)
	for ; p.game.Clone != nil && !player.Ended(); player.RunTo(len(p.marks) * p.interval) {
		p.marks = append(p.marks, player.Fork(p.game.Clone))
	}
	player.RunTo(p.file.Ticks)
	return player.Ticks(), nil
}

func (p *playback[O, E]) Open() viewer.Picture {
	p.view = p.game.Viewer(p.services, p.options)
	return p.view
}

func (p *playback[O, E]) Seek(ticks int) (show func(), err error) {
	var player *replay.Player[E]
	if len(p.marks) > 0 {
		player = p.marks[min(ticks/p.interval, len(p.marks)-1)].Fork(p.game.Clone)
	} else if player, err = replay.NewPlayer(p.game.Rules, p.file); err != nil {
		return nil, err
	}
	player.RunTo(ticks)
	return func() {
		p.Player = player
		p.view.Attach(p.Engine())
	}, nil
}
