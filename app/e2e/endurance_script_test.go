//go:build linux

package e2e

import (
	"strings"
	"time"

	"gridcade/app/e2e/internal/desktop"
)

// script is what the endurance run plays. A part that loses its way fails.
var script = []func(*player){
	(*player).changeLanguage, (*player).hostAGuest, (*player).playMarathon, (*player).watchReplays, (*player).playDigByPad,
	(*player).playSnake, (*player).playOverflow, (*player).playConquer, (*player).playVersusOnPads, (*player).playArenas,
	(*player).tour,
}

func (p *player) playMarathon() {
	p.visit("Ctrl+1", "Enter")
	p.finishBy("Left", "Up", "Space", "Right", "Right", "Space")
	p.expectLastGame("marathon")
	p.playFor(time.Second, "x")
	p.Press("Esc")
	p.playFor(time.Second, "x")
	p.Press("Enter")
}

// watchReplays steps through the best Marathon, which was played last, and opens a recent game.
func (p *player) watchReplays() {
	p.visit("Ctrl+1", "Ctrl+t")
	p.browse("Enter")
	p.visit("Enter")
	p.playFor(3*time.Second, "Space", ".", ".", ",", "Right", "Left", "End", "Home", "Up", "Down")
	p.visit("Esc")
	p.browse("Down", "Enter", "Enter") // beside Sprint's empty table, Enter goes to Recent games
	p.visit("Enter")
	p.playFor(time.Second, "x")
}

func (p *player) playDigByPad() {
	pad := p.PlugPad()
	p.visit("Ctrl+1")
	pad.Press("RightShoulder", "RightShoulder", "RightShoulder", "Start")
	p.finishWith(func() { pad.Press("Left", "East", "Up") })
	p.expectLastGame("dig")
	pad.Unplug()
	p.visit("Ctrl+1")
	p.Await("Marathon again", func() bool {
		p.playFor(0, "Left", "x") // and time to store the choice
		return p.setting("tetris.mode") == `"marathon"`
	})
}

func (p *player) playSnake() {
	p.visit("Ctrl+2", "Enter")
	p.playFor(2*time.Second, "w", "a", "s", "d")
	p.finishBy("w")
	p.playFor(time.Second, "x")
}

func (p *player) playOverflow() {
	p.visit("Ctrl+3", "b") // the list of maps
	p.settle()
	p.visit("Esc")
	p.browse("Right")
	p.visit("Enter")
	p.playFor(6*time.Second, "Left", "w", "Right", "s", "Right", "Space")
	pad := p.PlugPad()
	pad.RightStick(1, 0.3)
	pad.Press("Left", "West", "Right", "West")
	pad.Unplug()
	p.Press("r", "r")
}

func (p *player) playConquer() {
	p.visit("Ctrl+4", "Enter")
	p.playFor(3*time.Second, "Right", "Down")
	p.KeyDown("Space")
	p.playFor(4*time.Second, "x")
	p.KeyUp("Space")
	p.visit("Esc")
}

// playVersusOnPads plays to the result, with a bot between the two.
func (p *player) playVersusOnPads() {
	first, second := p.PlugPad(), p.PlugPad()
	p.visit("Ctrl+1")
	first.Press("RightTrigger")
	p.Frames(10)
	second.Press("South")
	first.Press("Start")
	p.finishWith(func() {
		first.Press("Up")
		second.Press("Left", "Up")
	})
	p.expectLastRound(3)
	first.Unplug()
	second.Unplug()
}

// playArenas plays a round's first seconds in both Snakes, by keys and a pad against two bots.
func (p *player) playArenas() {
	pad := p.PlugPad()
	for _, game := range []desktop.Key{"Ctrl+2", "Ctrl+3"} {
		p.visit(game, "F3")
		pad.Press("South")
		p.browse("2", "Enter")
		for range 6 {
			pad.Press("Left", "Down")
			p.playFor(time.Second, "Right", "Up")
		}
	}
	pad.Unplug()
}

func (p *player) hostAGuest() {
	p.visit("Ctrl+1", "F3")
	p.Press("i")
	p.Await("a seat for the guest", func() bool {
		p.Press("c")
		return p.Ask("guest") == "<nil>"
	})
	p.browse("x", "Enter")
	p.finishBy("Left", "Space")
	p.expectLastRound(3)
	p.browse("Ctrl+l", "Left") // asks whether to end the session
	p.visit("Enter")
}

// changeLanguage goes to the next language and back, over a game's first screen.
func (p *player) changeLanguage() {
	p.visit("Ctrl+1")
	p.browse("Ctrl+,", "Down")
	p.visit("Right", "Left")
	p.browse("PageDown", "PageDown", "PageDown", "PageDown", "Esc")
}

// tour visits the other screens and dialogs, and ends on the launcher.
func (p *player) tour() {
	for _, key := range []desktop.Key{
		"Ctrl+1", "Ctrl+t", "Right", "Right", "Right", "Ctrl+,", "Esc", "Ctrl+2", "F1", "Esc", "Ctrl+3", "Ctrl+o", "Esc",
		"Ctrl+4", "j", "Esc", "o", "Ctrl+l",
	} {
		p.Press(key)
		p.Frames(3)
	}
}

// visit presses keys that must each lead to another screen.
func (p *player) visit(keys ...desktop.Key) {
	p.tb.Helper()
	for _, key := range keys {
		before := p.screenChanges()
		p.Press(key)
		p.Await("another screen on "+string(key), func() bool { return p.screenChanges() > before })
		p.Frames(10) // it reads the store
	}
}

// browse leaves time after each key for what it loads.
func (p *player) browse(keys ...desktop.Key) {
	for _, key := range keys {
		p.Press(key)
		p.Frames(10)
	}
}

// playFor presses the keys in turn, at a player's pace, and each at least once.
func (p *player) playFor(duration time.Duration, keys ...desktop.Key) {
	for i, end := 0, time.Now().Add(duration); i < len(keys) || time.Now().Before(end); i++ {
		p.Press(keys[i%len(keys)])
		time.Sleep(250 * time.Millisecond)
	}
}

func (p *player) expectLastGame(table string) {
	p.tb.Helper()
	recent, err := p.store.Recent()
	if must(p.tb, err); len(recent) == 0 || !strings.HasPrefix(recent[0].Table.Name, table) {
		p.tb.Fatalf("the recent games are %+v, want %s first", recent, table)
	}
}

func (p *player) expectLastRound(seats int) {
	p.tb.Helper()
	if round, _ := p.lastRound(); len(round.Seats) != seats {
		p.tb.Fatalf("the last round had %+v, want %d seats", round.Seats, seats)
	}
}
