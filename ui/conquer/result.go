package conquer

import (
	"fmt"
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
		next = widgets.Beside(1, nil,
			r.offer(fyne.KeyReturn, widgets.NewPrimaryButton("Play again", nil, s.start)),
			r.offer(fyne.KeyO, widgets.NewButton("Options", nil, func() { s.shell.Show(newPracticeScreen(s.shell)) })))
	case s.host != nil:
		r.rematch = widgets.NewButton("Rematch", nil, s.start)
		next = widgets.Beside(1, nil,
			r.offer(fyne.KeyReturn, widgets.NewPrimaryButton("Lobby", nil, r.toLobby)),
			r.offer(fyne.KeyR, r.rematch))
	default:
		r.waiting = widgets.NewText("Waiting for the host…", look.Small+1, look.Accented).Centered().Shortened()
		next = r.waiting
	}
	r.hints = append(r.hints, widgets.Keys("Leave", fyne.KeyEscape))
	surface := widgets.NewSurface(look.Ground)
	if s.state.Winner == s.state.Me {
		surface.Color, surface.Outline = look.Highlight, look.Accented
	}
	why := widgets.NewText(reason(&s.state), look.Small+1, look.Ink).Centered().Shortened()
	lines := widgets.Limit(40*look.Unit, 0, widgets.Column(1, newVerdict(&s.state), why, next))
	r.object = container.NewStack(surface, widgets.Pad(1, 1, lines))
	r.update()
	return r
}

// offer gives a button its key. Like the keys, the buttons are deaf at first.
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
	row := widgets.Row(0.5)
	for _, player := range leaders(state) {
		row.Add(newBadge(3.5*look.Unit, tiles.Of(player)).object)
	}
	words := newTitle("It's a tie")
	switch state.Winner {
	case conquer.Nobody:
		words.TextSize = look.Large
	case state.Me:
		words.Text, words.Color = "You win!", look.Accented
	default:
		const room = 23 * look.Unit
		if words.Text = state.Seats[state.Winner].Name + " wins"; words.MinSize().Width > room {
			words.Text = colorNames[state.Winner] + " wins"
		}
	}
	return container.NewCenter(widgets.Row(1, row, words))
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
		return "It ended while you were away."
	case state.Winner != conquer.Nobody && state.Board.Count(state.Winner) >= state.Target:
		return fmt.Sprintf("First to %d boxes.", state.Target)
	case !free:
		return "Every box is claimed."
	case timeIsUp(state):
		return "Time is up."
	}
	return "Everyone else dropped out."
}
