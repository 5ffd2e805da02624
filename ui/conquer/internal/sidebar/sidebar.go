// Package sidebar shows how a match stands: the time, the free boxes, the target,
// each player's count, the race so far and the latest news.
package sidebar

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/conquer"
	"gridcade/internal/conquer/netgame"
	"gridcade/ui/conquer/internal/scene"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/say"
	"gridcade/ui/look"
	"gridcade/ui/sound"
	"gridcade/ui/widgets"
)

// Sidebar is the panel beside the board.
type Sidebar struct {
	Panel *fyne.Container

	state        *scene.Scene
	clock        *motion.Clock
	timer        *timer
	free, target *widgets.Figure
	standings    [conquer.MaxPlayers]*standing
	race         *race
	news         *news
	stale        bool // the counts may have changed
}

// New makes a sidebar that draws a scene.
func New(state *scene.Scene, clock *motion.Clock, speaker *sound.Speaker) *Sidebar {
	s := &Sidebar{
		state: state, clock: clock, timer: newTimer(speaker), free: newUnknownFigure("Free (boxes)"), target: newUnknownFigure("Target"),
		race: newRace(state), news: newNews(), stale: true,
	}
	s.free.Align, s.target.Align = fyne.TextAlignTrailing, fyne.TextAlignTrailing
	column := widgets.Column(1, widgets.Beside(1, nil, s.timer.object, widgets.Row(1, s.free, s.target)))
	for player := range conquer.Player(conquer.MaxPlayers) {
		s.standings[player] = newStanding(player, player == state.You)
		column.Add(s.standings[player].object)
	}
	race := widgets.Sandwich(0, widgets.NewCaption(say.Upper(say.Text("Race to the target"))), s.race.picture, nil)
	s.Panel = widgets.NewPanel(widgets.Sandwich(1.5, column, container.New(storyLayout{}, race, s.news.object), nil))
	return s
}

// Reworded returns a sidebar in the language just chosen, with the same race and news.
func (s *Sidebar) Reworded(speaker *sound.Speaker) *Sidebar {
	again := New(s.state, s.clock, speaker)
	again.race.counts, again.news.items = s.race.counts, s.news.items
	again.news.show()
	return again
}

// storyLayout shares the height that the standings leave between the race and, under it, the news.
type storyLayout struct{}

func (storyLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[1].MinSize().AddWidthHeight(0, 7*look.Unit)
}

func (storyLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const newsShare = 0.4
	below := newsHeight * float32(min(int(size.Height*newsShare/newsHeight), mostNews))
	widgets.Place(objects[0], 0, 0, size.Width, size.Height-below-look.Unit)
	widgets.Place(objects[1], 0, size.Height-below, size.Width, below)
}

func newUnknownFigure(label say.Message) *widgets.Figure {
	figure := widgets.NewFigure(say.Text(label))
	figure.SetText("–")
	return figure
}

// Tell puts an event in the news, if it is any.
func (s *Sidebar) Tell(event netgame.Event) {
	s.stale = true
	s.news.add(s.state, event)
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
}

func (s *Sidebar) update() {
	if s.state.Target > 0 {
		s.target.SetNumber(s.state.Target)
		s.free.SetNumber(s.state.Free())
		s.race.update()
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
