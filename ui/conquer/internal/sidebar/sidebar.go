// Package sidebar shows how a match stands: the time, the target, each player's
// count and the latest news.
package sidebar

import (
	"fyne.io/fyne/v2"

	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/ui/conquer/internal/scene"
	"gridcade/ui/internal/motion"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

// Sidebar is the panel beside the board.
type Sidebar struct {
	Panel *fyne.Container

	state     *scene.Scene
	clock     *motion.Clock
	timer     *timer
	target    *widgets.Figure
	standings [conquer.MaxPlayers]*standing
	news      *news
	stale     bool // the counts may have changed
}

// New makes a sidebar that draws a scene.
func New(state *scene.Scene, clock *motion.Clock, speaker *sound.Speaker) *Sidebar {
	s := &Sidebar{state: state, clock: clock, timer: newTimer(speaker), target: newUnknownFigure("Target"), news: newNews(), stale: true}
	s.target.Align = fyne.TextAlignTrailing
	column := widgets.Column(1, widgets.Even(1, s.timer.object, s.target))
	for player := range conquer.Player(conquer.MaxPlayers) {
		s.standings[player] = newStanding(player, player == state.You)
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

// Tell puts an event in the news, if it is any.
func (s *Sidebar) Tell(event netgame.Event) {
	s.stale = true
	s.news.add(s.state, event, s.clock)
}

// Draw moves the panel on to the scene's present.
func (s *Sidebar) Draw() {
	if s.stale {
		s.stale = false
		s.update()
	}
	s.timer.draw(s.state)
	for _, row := range s.standings {
		row.bar.draw()
	}
	s.news.draw()
}

func (s *Sidebar) update() {
	if s.state.Target > 0 {
		s.target.SetNumber(s.state.Target)
	}
	for _, row := range s.standings {
		if !s.state.Seats[row.player].InRound {
			continue // the seat is free, or a newcomer took it while the result shows
		}
		if row.update(s.state, s.clock); row.object.Hidden {
			row.object.Show()
			s.Panel.Refresh()
		}
	}
}
