//go:build linux

package e2e

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"gridcade/app/e2e/internal/desktop"
	"gridcade/games"
	"gridcade/games/conquer"
	"gridcade/games/conquer/bot"
	"gridcade/games/overflow/vox/voxtest"
	"gridcade/storage"
)

// padPlayer touches neither the keyboard nor the mouse.
type padPlayer struct {
	*player
	pad      *desktop.Pad
	launcher desktop.Picture // its header
}

// startWithPad opens the launcher and chooses a game's card.
func (p *player) startWithPad(toCard ...desktop.PadButton) padPlayer {
	pad := p.desk.PlugPad()
	p.start()
	p.settle()
	launcher := p.Picture(p.band(0, 0.13))
	pad.Press(toCard...)
	pad.Press("South")
	return padPlayer{p, pad, launcher}
}

// quit backs out to the launcher, and presses its Quit.
func (p padPlayer) quit() {
	p.tb.Helper()
	p.Await("the launcher", func() bool {
		p.pad.Press("East")
		return p.Change(p.launcher) == 0
	})
	p.pad.Press("Up", "Up", "Right", "Right", "Right", "South")
	p.AwaitExit()
}

// finishBy presses buttons over and over until that has ended the game.
func (p padPlayer) finishBy(buttons ...desktop.PadButton) {
	p.tb.Helper()
	p.Await("the game's end", func() bool {
		p.pad.Press(buttons...)
		return p.finished() > 0
	})
}

// typeABL opens the on-screen keyboard on the focused field, types and closes it.
func (p padPlayer) typeABL() {
	p.tb.Helper()
	p.settleIn(p.band(keyBarTop, 1))
	keyBar := p.Picture(p.band(keyBarTop, 1))
	p.Await("the on-screen keyboard", func() bool {
		p.pad.Press("South") // a result ignores it at first
		p.Frames(2)
		return p.Change(keyBar) > 0.9
	})
	p.pad.Press("South", "Right", "South", "Down", "South", "Start")
}

// set stores a setting, as an earlier run would have.
func set[T any](p *player, key string, value T) {
	p.tb.Helper()
	encoded, err := json.Marshal(value)
	must(p.tb, err)
	must(p.tb, p.store.PutSetting(key, encoded))
}

func (p *player) onlyScore(game string) score {
	p.tb.Helper()
	scores := p.scores()
	if len(scores) != 1 || scores[0].Game != game {
		p.tb.Fatalf("the scores are %+v, want one for %s", scores, game)
	}
	return scores[0]
}

func TestTetrisByPad(t *testing.T) {
	t.Parallel()
	p := newPlayer(t).startWithPad()
	p.pad.Press("West", "RightShoulder") // past the intro, to Marathon
	p.settle()
	p.pad.Press("Start")
	p.finishBy("Up")

	p.Frames(games.TicksPerSecond) // the result is deaf at first
	p.pad.Press("South", "Up", "South", "Up", "Up", "Right", "Down", "South")
	p.quit()
	if got := p.onlyScore("tetris"); got.Name != "AB9" || got.Score == 0 {
		t.Errorf("the score is %+v, want some points for AB9", got)
	}
}

func TestSnakeByPad(t *testing.T) {
	t.Parallel()
	p := newPlayer(t).startWithPad("Right")
	p.typeABL()
	p.pad.Press("Down", "Down", "Down")
	for range seedWithFoodToTheRight(t) {
		p.pad.Press("Right")
	}
	p.pad.Press("Start")
	p.pad.LeftStick(1, 0)
	p.finishBy()
	p.pad.LeftStick(0, 0)
	p.quit()
	if got := p.onlyScore("snake"); got.Name != "ABL" || got.Score == 0 {
		t.Errorf("the score is %+v, want some points for ABL", got)
	}
}

func TestOverflowByPad(t *testing.T) {
	t.Parallel()
	// On the smallest map a snake that turns blindly soon grows, and bites itself.
	owner := newPlayer(t)
	voxtest.Write(t, filepath.Join(owner.data, "maps"), "block.vox", voxtest.Cube(2))
	set(owner, "overflow.map", "block")
	p := owner.startWithPad("Down")
	p.Await("a game", func() bool {
		p.pad.Press("Start") // plays, then pauses, which saves
		return p.saved("overflow") != nil
	})
	p.pad.Press("East") // closes the pause menu, if that is open
	p.finishBy("Right", "Left", "Left")
	p.typeABL()
	p.pad.Press("Start")
	p.quit()
	if got := p.onlyScore("overflow"); got.Name != "ABL" {
		t.Errorf("the score is %+v, want one for ABL", got)
	}
}

func TestConquerByPad(t *testing.T) {
	t.Parallel()
	owner := newPlayer(t)
	// The form offers no match under a minute. On this board the bot is seldom in the way.
	set(owner, "conquer.practice", struct {
		conquer.Settings
		Bots  int
		Level bot.Level
	}{conquer.Settings{Size: conquer.MaxSize, Goal: conquer.Share, TimeLimit: 2 * conquer.HoldTime}, 1, bot.Easy})
	p := owner.startWithPad("Down", "Right")
	p.pad.Press("Start")

	// A hold that begins in the countdown may come to nothing, and South on a result plays again.
	table := storage.Table{Game: "conquer", Name: "practice", Ranking: storage.MostWins, Size: 10}
	p.Await("a result with a box of the player's", func() bool {
		before := p.finished()
		p.pad.Press("Right")
		p.pad.Hold("South")
		for end := time.Now().Add(conquer.HoldTime * 6 / 5); time.Now().Before(end) && p.finished() == before; {
			p.Frames(10)
		}
		p.pad.Release("South")
		history, err := p.store.History(table, 1)
		must(t, err)
		return len(history) > 0 && history[0].Score > 0
	})
	p.quit()
}

func TestUnpluggingPausesAndLetsGo(t *testing.T) {
	t.Parallel()
	p := newPlayer(t).startWithPad()
	p.pad.Press("West", "Start")
	p.pad.Hold("Left")
	p.pad.Unplug()
	p.Await("a saved game with the button let go", func() bool {
		return slices.Equal(actions(p.awaitSaved("tetris")), []string{"+left", "-left"})
	})
	paused := p.saved("tetris")
	p.Frames(10)

	// Leave is the pause menu's last button. In a running game these would be moves.
	p.pad = p.desk.PlugPad()
	p.pad.Press("Down", "Down", "Down", "South")
	p.quit()
	if end := p.saved("tetris"); end.Ticks != paused.Ticks || !slices.Equal(end.Inputs, paused.Inputs) {
		t.Errorf("the game went on from %v after %d ticks to %v after %d", paused.Inputs, paused.Ticks, end.Inputs, end.Ticks)
	}
}
