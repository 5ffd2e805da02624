package viewer

import (
	"encoding/json"

	"gridcade/games/replay"
	"gridcade/internal/match"
	"gridcade/ui/internal/screen"
)

// WithMatches extends what plays a game's solo recordings, which may be nil, to
// those of its matches.
func WithMatches(solo screen.Replays, matches *screen.Matches) screen.Replays {
	if matches == nil || matches.Rules == nil {
		return solo
	}
	return allReplays{solo, matches}
}

type allReplays struct {
	solo    screen.Replays
	matches *screen.Matches
}

func (r allReplays) Summarize(file replay.File) (json.RawMessage, error) {
	if file.IsMatch() || r.solo == nil {
		return r.matches.Rules.Summarize(file)
	}
	return r.solo.Summarize(file)
}

func (r allReplays) UnknownOptions(file replay.File) []string {
	if file.IsMatch() || r.solo == nil {
		return r.matches.Rules.UnknownOptions(file)
	}
	return r.solo.UnknownOptions(file)
}

func (r allReplays) Watch(services screen.Services, file replay.File) {
	if file.IsMatch() || r.solo == nil {
		Watch(services, file.Game, func() (Recording, error) { return OfMatch(services, r.matches, file) })
		return
	}
	r.solo.Watch(services, file)
}

// OfMatch checks a match's recording, and plays it through to find its true length.
func OfMatch(services screen.Services, matches *screen.Matches, file replay.File) (Recording, error) {
	timeline, err := match.NewTimeline(matches.Rules, file)
	if err != nil {
		return Recording{}, err
	}
	timeline.RunTo(file.Ticks)
	playback := &matchPlayback{services: services, matches: matches, file: file}
	return Recording{Playback: playback, At: file.At, Length: timeline.State().Ticks(), Scheme: matches.ViewerScheme}, nil
}

type matchPlayback struct {
	*match.Timeline
	services screen.Services
	matches  *screen.Matches
	file     replay.File
	view     screen.MatchView
}

func (p *matchPlayback) Open() Picture {
	p.view = p.matches.View(p.services, screen.NewLineup(p.file))
	return p.view
}

// Seek starts a new timeline, since an old one never tells of an event twice.
func (p *matchPlayback) Seek(ticks int) (show func(), err error) {
	timeline, err := match.NewTimeline(p.matches.Rules, p.file)
	if err != nil {
		return nil, err
	}
	timeline.RunTo(ticks)
	return func() {
		p.Timeline = timeline
		p.view.Attach(p.State())
	}, nil
}
