package overflow

import (
	"fyne.io/fyne/v2"

	"gridcade/internal/arena"
	"gridcade/ui/internal/arenaview"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/motion"
	"gridcade/ui/internal/screen"
	"gridcade/ui/overflow/internal/scene"
)

// nobody stands for a seat: a pane with no player, or a camera on the whole world.
const nobody = scene.WholeWorld

// pane is one part of a match's screen. Its camera chases its player's snake for as
// long as that is in, and then whichever they choose.
type pane struct {
	*matchView
	player   screen.LocalSeat
	content  fyne.CanvasObject
	camera   *scene.View
	viewport *viewport
	labels   *paneLabels

	followed int  // a seat, or nobody
	aimed    bool // the camera has been told so
	told     tidings
}

// tidings is a snake's end in words, kept so that they are not made in every frame.
type tidings struct {
	seat  int
	fate  arena.Fate
	words string
}

func newPane(v *matchView, player screen.LocalSeat) *pane {
	p := &pane{matchView: v, player: player, camera: scene.NewView(), followed: player.Seat}
	p.camera.Open(v.Clock)
	p.viewport = newViewport(p.camera, v.Input, v.Navigator.Attended)
	if len(v.lineup.Local) > 1 {
		p.viewport.strength = p.ownStrength
	}
	p.labels = newPaneLabels(v.Input, v.lineup, player, p.viewport)
	p.content = p.labels.content
	return p
}

// obeys reports whether the pane is a controller's. Someone alone may use any.
func (p *pane) obeys(controller input.Controller) bool {
	return len(p.panes) == 1 || p.player.Seat != nobody && controller == p.player.Controller
}

// ownStrength keeps one player from zooming another's camera.
func (p *pane) ownStrength(command input.Command) float32 {
	if p.obeys(p.player.Controller) && p.Input.IsHeldBy(p.player.Controller, command) {
		return 1
	}
	return 0
}

func (p *pane) isPlaying() bool { return p.player.Seat != nobody && !p.game.IsOut(p.player.Seat) }

// justFell reports whether a snake is out, and the spot is still marked.
func (p *pane) justFell(seat int) bool {
	return seat != nobody && p.game.IsOut(seat) && p.scene.OutFor(seat) < scene.CrashSeconds
}

// mayChoose is false for a while after the player's end, so that a late turn does not hide its cause.
func (p *pane) mayChoose() bool {
	return len(p.lineup.Local) == 0 || p.player.Seat != nobody && !p.isPlaying() && !p.justFell(p.player.Seat) && !p.state.Over()
}

// followNext goes round the snakes that are in, and the whole world.
func (p *pane) followNext(by int) bool {
	if !p.mayChoose() {
		return false
	}
	choices := []int{nobody}
	for seat := range p.game.Seats() {
		if !p.game.IsOut(seat) || seat == p.followed {
			choices = append(choices, seat)
		}
	}
	p.follow(arenaview.Next(choices, p.followed, by))
	return true
}

func (p *pane) follow(seat int) {
	if seat != p.followed {
		p.followed, p.aimed = seat, false
	}
}

// successor is whom to follow after a snake's end: the one that took it out, or else the longest.
func (p *pane) successor(fallen int) int {
	if fate, _ := p.game.Snake(fallen).Fate(); !p.game.IsOut(fate.By) {
		return fate.By
	}
	longest := nobody
	for seat := range p.game.Seats() {
		if !p.game.IsOut(seat) && (longest == nobody || p.game.Merit(seat) > p.game.Merit(longest)) {
			longest = seat
		}
	}
	return longest
}

func (p *pane) draw(now motion.Moment) {
	switch {
	case p.isPlaying(): // also when a late input has brought the snake back
		p.follow(p.player.Seat)
	case p.followed != nobody && p.game.IsOut(p.followed) && !p.justFell(p.followed) && !p.state.Over():
		p.follow(p.successor(p.followed))
	}
	if !p.aimed {
		p.aimed = true
		p.camera.Watch(p.world, p.scene, p.followed)
	}
	p.viewport.advance(now.Elapsed)
	p.labels.pointOut(p.camera, now.Counting)
	p.labels.setCaption(p.caption(now.Counting))
	p.labels.setNews(p.news())
}

// caption says whose snake the camera is on, where that could be in doubt.
func (p *pane) caption(counting bool) (seat int, words string, mayChoose bool) {
	switch {
	case p.followed == nobody:
	case p.followed != p.player.Seat:
		words = p.following[p.followed]
	case len(p.panes) > 1 && !counting:
		words = p.names[p.followed]
	}
	return max(p.followed, 0), words, p.mayChoose()
}

// news tells how the followed snake has just gone out, or else the last one to do so.
func (p *pane) news() (seat int, words string) {
	seat = p.followed
	if !p.justFell(seat) {
		seat = nobody
		for other := range p.game.Seats() {
			if p.justFell(other) && (seat == nobody || p.scene.OutFor(other) < p.scene.OutFor(seat)) {
				seat = other
			}
		}
	}
	if seat == nobody {
		return 0, ""
	}
	if fate, _ := p.game.Snake(seat).Fate(); seat != p.told.seat || fate != p.told.fate {
		p.told = tidings{seat, fate, p.names.News(p.game, seat)}
	}
	return seat, p.told.words
}
