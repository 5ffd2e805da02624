// Package sidebar shows how a match stands: the time, the target, each player's
// count and the latest news.
package sidebar

import (
	"time"

	"fyne.io/fyne/v2"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/ui/internal/motion"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

// Sidebar is the panel beside the board.
type Sidebar struct {
	Panel *fyne.Container

	state     *client.State
	clock     *motion.Clock
	timer     *timer
	target    *widgets.Figure
	standings [conquer.MaxPlayers]*standing
	news      *news
}

// New makes a sidebar that draws a client's state.
func New(state *client.State, clock *motion.Clock, speaker *sound.Speaker) *Sidebar {
	s := &Sidebar{state: state, clock: clock, timer: newTimer(speaker), target: newUnknownFigure("Target"), news: newNews()}
	s.target.Align = fyne.TextAlignTrailing
	column := widgets.Column(1, widgets.Even(1, s.timer.object, s.target))
	for player := range conquer.Player(conquer.MaxPlayers) {
		s.standings[player] = newStanding(player, player == state.Me)
		column.Add(s.standings[player].object)
	}
	s.Panel = widgets.NewPanel(widgets.Column(2, column, s.news.object))
	return s
}

func newUnknownFigure(label string) *widgets.Figure {
	figure := widgets.NewFigure(label)
	figure.SetText("–")
	return figure
}

// Update takes in the event that has just changed the state.
func (s *Sidebar) Update(event client.Event) {
	if s.state.Target > 0 {
		s.target.SetNumber(s.state.Target)
	}
	for _, row := range s.standings {
		if !s.state.Seats[row.player].InMatch {
			continue // the seat is free, or a newcomer took it while the result shows
		}
		if row.update(s.state, s.clock); row.object.Hidden {
			row.object.Show()
			s.Panel.Refresh()
		}
	}
	s.news.add(s.state, event, s.clock)
}

// Draw moves the panel on to a time on the match's clock.
func (s *Sidebar) Draw(now time.Time) {
	if s.state.Phase == client.Playing {
		s.timer.draw(now, s.state.Deadline)
	}
	for _, row := range s.standings {
		row.bar.draw()
	}
	s.news.draw()
}

// Stop ends the match, and returns how long it took. The news makes room for the result.
func (s *Sidebar) Stop(now time.Time, timeIsUp bool) time.Duration {
	s.news.object.Hide()
	if s.timer.began.IsZero() {
		return 0
	}
	if timeIsUp {
		s.timer.figure.Set(0)
	}
	return now.Sub(s.timer.began)
}
