//go:build linux

package e2e

import (
	"encoding/json"
	"errors"
	"image"
	"os/exec"
	"path/filepath"
	"testing"

	"gridcade/app/e2e/internal/desktop"
	"gridcade/games/replay"
	"gridcade/storage"
)

// player is somebody with a home folder of their own, at a desktop. Its Window
// is the one that was opened last.
type player struct {
	*desktop.Window
	tb         testing.TB
	desk       *desktop.Desktop
	home, data string
	env        []string // more variables for the programs
	store      *storage.Store
}

func newPlayer(tb testing.TB) *player { return newPlayerAt(tb, desktop.New(tb)) }

func newPlayerAt(tb testing.TB, desk *desktop.Desktop) *player {
	home := tb.TempDir()
	data := filepath.Join(home, "data")
	return &player{tb: tb, desk: desk, home: home, data: data, store: storage.New(data, nil)}
}

func (p *player) environment() []string { return append([]string{"GRIDCADE_DATA=" + p.data}, p.env...) }

func (p *player) open(args ...string) {
	p.tb.Helper()
	p.Window = p.desk.Open(desktop.Program{Home: p.home, Args: args, Env: p.environment()})
}

// start opens the arcade with a command line, such as a game's name.
func (p *player) start(args ...string) {
	p.tb.Helper()
	p.open(append([]string{gridcade(p.tb)}, args...)...)
}

// ask runs a command that prints JSON, with no display.
func ask[T any](p *player, args ...string) (answer T) {
	p.tb.Helper()
	cmd := exec.Command(gridcade(p.tb), args...)
	cmd.Env, cmd.Stderr = p.environment(), p.tb.Output()
	output, err := cmd.Output()
	must(p.tb, err)
	must(p.tb, json.Unmarshal(output, &answer))
	return answer
}

type score struct {
	Game, Table, Name string
	Score             float64
}

func (p *player) scores() []score { return ask[[]score](p, "scores", "--json") }

// finished counts the results in the store, whether or not they made a table.
func (p *player) finished() (count int) {
	tables, err := p.store.Tables()
	must(p.tb, err)
	for _, table := range tables {
		totals, err := p.store.Totals(table)
		must(p.tb, err)
		count += totals.Games
	}
	return count
}

// saved returns the game that is kept for Continue, or nil.
func (p *player) saved(game string) *replay.File {
	kept, err := p.store.KeptGames(game)
	if must(p.tb, err); len(kept) == 0 {
		return nil
	}
	data, err := p.store.KeptReplay(kept[0].Table)
	if errors.Is(err, storage.ErrNotFound) {
		return nil
	}
	must(p.tb, err)
	file, err := replay.Decode(data)
	must(p.tb, err)
	return &file
}

func (p *player) awaitSaved(game string) (file *replay.File) {
	p.tb.Helper()
	p.Await("a saved game", func() bool {
		file = p.saved(game)
		return file != nil
	})
	return file
}

// play starts a game from its first screen, and waits for its first tick. A game
// begins only once the store has said that it would replace no long one.
func (p *player) play() {
	p.tb.Helper()
	p.settle()
	first := p.Picture(p.Bounds())
	p.Press("Enter")
	p.Await("the game", func() bool { return p.Change(first) > 0.02 })
	p.Frames(2)
}

// finishBy presses keys over and over until that has ended the game.
func (p *player) finishBy(keys ...desktop.Key) {
	p.tb.Helper()
	p.finishWith(func() { p.Press(keys...) })
}

// finishWith makes a move over and over until that has ended the game.
func (p *player) finishWith(move func()) {
	p.tb.Helper()
	before := p.finished()
	p.Await("the game's end", func() bool {
		move()
		return p.finished() > before
	})
}

// settle waits until the picture stands still, but for a blinking cursor.
func (p *player) settle() {
	p.tb.Helper()
	p.settleIn(p.Bounds())
}

func (p *player) settleIn(area image.Rectangle) {
	p.tb.Helper()
	p.Await("a still picture", func() bool {
		before := p.Picture(area)
		p.Frames(10)
		return p.Change(before) < 0.001
	})
}

// keyBarTop is the share of the window's height above the bar of keys, which
// stands still even under Snake Overflow's world.
const keyBarTop = 0.96

// band returns the window's whole width between two shares of its height.
func (p *player) band(from, to float64) image.Rectangle {
	area := p.Bounds()
	top, height := area.Min.Y, float64(area.Dy())
	area.Min.Y, area.Max.Y = top+int(from*height), top+int(to*height)
	return area
}

func actions(file *replay.File) (names []string) {
	for _, input := range file.Inputs {
		names = append(names, input.Action)
	}
	return names
}
