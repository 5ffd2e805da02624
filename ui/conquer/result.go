package conquer

import (
	"fmt"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridcade/games/conquer"
	"gridcade/games/conquer/client"
	"gridcade/ui/conquer/internal/tiles"
	"gridcade/ui/keys"
	"gridcade/ui/look"
	"gridcade/ui/widgets"
)

// newCard sets what is said over the board on a panel.
func newCard(width float32, lines ...fyne.CanvasObject) *fyne.Container {
	surface := widgets.NewSurface(look.Panel)
	surface.Outline = look.Line
	return widgets.AtLeast(width, 0, container.NewStack(surface, widgets.Pad(3, 3, widgets.Column(1, lines...))))
}

// newCountdown also tells the player which tiles will be theirs.
func newCountdown(state *client.State) fyne.CanvasObject {
	count := widgets.NewHeading(strconv.Itoa(state.Count), 2*look.Title).Centered()
	count.Color = look.Accented
	colors := [conquer.MaxPlayers]string{"red", "green", "blue", "yellow"}
	you := widgets.Row(1, newBadge(5*look.Unit, tiles.Of(state.Me)).object, widgets.NewHeading("You are "+colors[state.Me], look.Large))
	return newCard(32*look.Unit, count, container.NewCenter(you), widgets.NewCaption("Hold a box for three seconds").Centered())
}

// result says who won and why, and offers what comes next.
type result struct {
	object  *fyne.Container
	hints   []widgets.Hint
	age     time.Duration
	session *session
	buttons map[fyne.KeyName]*widgets.Button
	rematch *widgets.Button // the host's
	waiting *widgets.Text   // a guest's
}

func newResult(s *session) *result {
	r := &result{session: s, buttons: map[fyne.KeyName]*widgets.Button{}}
	var next fyne.CanvasObject
	switch {
	case s.practice:
		next = widgets.Even(1,
			r.offer(fyne.KeyReturn, widgets.NewPrimaryButton("Play again", nil, s.start)),
			r.offer(fyne.KeyO, widgets.NewButton("Options", nil, func() { s.shell.Show(newPracticeScreen(s.shell)) })))
	case s.host != nil:
		r.rematch = widgets.NewButton("Rematch", nil, s.start)
		next = widgets.Even(1,
			r.offer(fyne.KeyReturn, widgets.NewPrimaryButton("To the lobby", nil, r.toLobby)),
			r.offer(fyne.KeyR, r.rematch))
	default:
		r.waiting = widgets.NewText("Waiting for the host…", look.Body, look.Accented).Centered().Shortened()
		next = r.waiting
	}
	r.hints = append(r.hints, widgets.Keys("Leave", fyne.KeyEscape))
	r.object = newCard(44*look.Unit, newVerdict(&s.state), widgets.Pad(0, 0.5, widgets.NewText(reason(&s.state), look.Body, look.Quiet).Centered()), next)
	r.update()
	return r
}

// offer gives a button its key. The card opens under a mouse that is still
// playing, so like the keys its buttons are deaf at first.
func (r *result) offer(key fyne.KeyName, button *widgets.Button) fyne.CanvasObject {
	const deafFor = 500 * time.Millisecond
	act := button.OnTapped
	button.OnTapped = func() {
		if r.age >= deafFor {
			act()
		}
	}
	r.buttons[key] = button
	r.hints = append(r.hints, widgets.Keys(button.Text, key))
	return button
}

func (r *result) update() {
	if r.rematch != nil {
		r.rematch.SetEnabled(r.session.present() >= conquer.MinPlayers)
	}
	if err := r.session.state.Err; err != nil && r.waiting != nil {
		r.waiting.SetText(err.Error())
	}
}

func (r *result) keyDown(key keys.Key) {
	if button := r.buttons[key.Name]; button != nil && !button.Disabled() {
		button.OnTapped()
	}
}

func (r *result) toLobby() {
	_ = r.session.host.Lobby() // refused only when a rematch has already begun
}

func newVerdict(state *client.State) fyne.CanvasObject {
	const side = 8 * look.Unit
	badges := widgets.Row(0.5)
	for _, player := range leaders(state) {
		badges.Add(newBadge(side, tiles.Of(player)).object)
	}
	words := widgets.Column(0)
	switch state.Winner {
	case conquer.Nobody:
		words.Add(newTitle("It's a tie"))
	case state.Me:
		words.Add(newTitle("You win!"))
	default:
		name := state.Seats[state.Winner].Name
		if line := newTitle(name + " wins"); line.MinSize().Width <= 38*look.Unit {
			words.Add(line)
		} else {
			words.Add(widgets.NewHeading(name, look.Large).Centered().Shortened())
			words.Add(newTitle("wins"))
		}
	}
	return widgets.Column(1, container.NewCenter(badges), words)
}

// leaders returns the winner, or those who tied.
func leaders(state *client.State) []conquer.Player {
	if state.Winner != conquer.Nobody {
		return []conquer.Player{state.Winner}
	}
	var players []conquer.Player
	most := 0
	for player := range conquer.Player(conquer.MaxPlayers) {
		switch count := state.Board.Count(player); {
		case !state.Seats[player].InMatch:
		case count > most:
			players, most = []conquer.Player{player}, count
		case count == most:
			players = append(players, player)
		}
	}
	return players
}

// reason works out why the match has just ended, which the protocol does not say.
func reason(state *client.State) string {
	free := false
	for _, owner := range state.Board.All() {
		free = free || owner == conquer.Nobody
	}
	switch {
	case state.MissedEnd:
		return "The match ended while you were away."
	case state.Winner != conquer.Nobody && state.Board.Count(state.Winner) >= state.Target:
		return fmt.Sprintf("First to %d boxes.", state.Target)
	case !free:
		return "Every box is claimed."
	case timeIsUp(state):
		return "Time is up."
	}
	return "Everyone else dropped out."
}
