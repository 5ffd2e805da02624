package tetris

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridcade/games/tetris"
	"gridcade/ui/internal/input"
	"gridcade/ui/internal/input/gamepad"
	"gridcade/ui/uitest"
)

func TestDefaultKeys(t *testing.T) {
	pressed := []fyne.KeyName{
		"Left", "Right", "Up", "Down", "S", "D", "X", "Z", "A", "C", "LeftControl", "LeftShift", "Space", "P", "Up",
	}
	for mode, want := range map[tetris.Mode][]string{
		tetris.Classic:  {"+left", "-left", "+right", "-right", "cw", "ccw", "+soft", "-soft", "drop"},
		tetris.Marathon: {"+left", "-left", "+right", "-right", "cw", "+soft", "-soft", "cw", "ccw", "half", "hold", "ccw", "hold", "drop"},
	} {
		a, _ := playing(t, mode)
		a.Press(pressed...) // the last Up comes while paused
		expectActions(t, a, want...)
	}
}

func TestDefaultButtons(t *testing.T) {
	both := []string{"+left", "-left", "+right", "-right", "+soft", "-soft", "drop", "ccw", "cw"}
	for mode, want := range map[tetris.Mode][]string{tetris.Classic: both, tetris.Marathon: append(both, "half", "hold", "hold")} {
		a, _ := playing(t, mode)
		a.Plug(0).Press(gamepad.Left, gamepad.Right, gamepad.Down, gamepad.Up, gamepad.South, gamepad.East,
			gamepad.North, gamepad.LeftShoulder, gamepad.RightShoulder)
		expectActions(t, a, want...)
	}
}

func TestOnlyTheModernModesShowHoldAndTheHalfTurn(t *testing.T) {
	for mode, want := range map[tetris.Mode]bool{tetris.Classic: false, tetris.Ultra: true} {
		a, _ := playing(t, mode)
		equal(t, "beside the well", a.Shows("Half turn"), want)
		a.Press(fyne.KeyEscape, fyne.KeyF1)
		equal(t, "in the help", a.Shows("Half turn"), want)
		equal(t, "hold, in the help", a.Shows("Hold C"), want)
	}
}

func TestRestart(t *testing.T) {
	a, first := playing(t, tetris.Sprint)
	a.Press(fyne.KeySpace, fyne.KeyR)
	second := screenOf[*playScreen](t, a).Engine()
	equal(t, "R began a new sprint", second != first && second.Mode() == tetris.Sprint && second.Pieces() == 0, true)

	a, first = playing(t, tetris.Classic)
	a.Press(fyne.KeyR)
	equal(t, "Classic goes on after R", screenOf[*playScreen](t, a).Engine() == first, true)
	a.Plug(0).Press(gamepad.Select)
	equal(t, "Classic goes on after Select", screenOf[*playScreen](t, a).Engine() == first, false)
}

func TestTabLeavesTheKeysWithTheGame(t *testing.T) {
	a, game := playing(t, tetris.Marathon)
	a.Press(fyne.KeyTab, fyne.KeySpace)
	equal(t, "pieces", game.Pieces(), 1)
	equal(t, "paused", screenOf[*playScreen](t, a).Paused(), false)
}

func TestADirectionHeldAtTheStartOrOnResumingMovesThePiece(t *testing.T) {
	columns := func(game *tetris.Game) (left, right int) {
		left = tetris.Columns
		for _, cell := range game.Piece().Cells() {
			left, right = min(left, cell.X), max(right, cell.X)
		}
		return left, right
	}
	a := atMenu(t, tetris.Sprint)
	a.Down(fyne.KeyLeft) // which also chooses Marathon
	begin(t, a)
	game := screenOf[*playScreen](t, a).Engine()
	a.Pass(time.Second)
	left, _ := columns(game)
	equal(t, "the piece's left column", left, 0)

	a.Press(fyne.KeyP)
	a.Up(fyne.KeyLeft)
	a.Down(fyne.KeyRight)
	a.Press(fyne.KeyP)
	a.Pass(time.Second)
	_, right := columns(game)
	equal(t, "the piece's right column", right, tetris.Columns-1)
}

func TestMovesAndShortcutsWorkWhileCtrlIsDown(t *testing.T) {
	a, _ := playing(t, tetris.Marathon)
	a.Down(desktop.KeyControlLeft)
	a.Press(fyne.KeyLeft, fyne.KeyX, fyne.KeySpace)
	allGames := a.Services().Input.Sources(input.Tetris, input.AllGames, input.Keyboard)[0]
	if allGames.String() != "Ctrl+L" {
		t.Skipf("here the shortcut is %s, which the native menu listens for", allGames)
	}
	a.Press(fyne.KeyL)
	equal(t, "the game after Ctrl+L", a.Services().Navigator.Game().ID, "")
	equal(t, "actions", keptActions(t, a), "ccw +left -left cw drop")
}

func TestASlipOfTheThumbNeverHardDrops(t *testing.T) {
	for _, mode := range []tetris.Mode{tetris.Classic, tetris.Marathon} {
		a, game := playing(t, mode)
		pad := a.Plug(0)
		pad.Press(gamepad.StickUp)
		for _, side := range []gamepad.Button{gamepad.Left, gamepad.Right} {
			pad.Down(side)
			pad.Press(gamepad.Up)
			pad.Up(side)
		}
		equal(t, "pieces after the slips", game.Pieces(), 0)
		pad.Press(gamepad.Up)
		equal(t, "pieces after a plain up", game.Pieces(), 1)
	}
}

func TestALateMoveFocusesNothing(t *testing.T) {
	a, _ := playing(t, tetris.Marathon)
	topOut(t, a)
	a.Pass(time.Second)
	a.Press(fyne.KeyLeft, fyne.KeyRight)
	equal(t, "focus", a.Focused(), nil)
}

func TestUnpluggingPausesAndLetsGo(t *testing.T) {
	a, _ := playing(t, tetris.Marathon)
	pad := a.Plug(0)
	pad.Down(gamepad.Left)
	pad.Unplug()
	a.Expect("paused", "Resume")
	expectActions(t, a, "+left", "-left")
}

func TestAPadPlaysFromTheIntroToTheInitials(t *testing.T) {
	a := uitest.New(t, Game())
	pad := a.Plug(0)
	a.Open(tetris.Rules.ID)
	pad.Press(gamepad.North) // skips the intro, and does not open the help
	pad.Press(gamepad.RightShoulder, gamepad.RightShoulder, gamepad.LeftShoulder, gamepad.Start)
	equal(t, "mode", screenOf[*playScreen](t, a).Options.Mode, tetris.Marathon)

	countIn(t, a)
	pad.Press(gamepad.Up, gamepad.Start, gamepad.Down, gamepad.Down, gamepad.Down)
	equal[fyne.Focusable](t, "the focus", a.Focused(), a.Button("Leave"))
	pad.Press(gamepad.South, gamepad.West, gamepad.South) // leave, continue, resume
	a.Expect("playing")
	game := screenOf[*playScreen](t, a)
	equal(t, "pieces", game.Engine().Pieces(), 1)
	pad.Press(slices.Repeat([]gamepad.Button{gamepad.Up}, 40)...)
	a.Expect("Game over")

	a.Pass(time.Second)
	pad.Press(gamepad.South)
	a.Expect("Your initials")
	pad.Press(gamepad.Up, gamepad.South, gamepad.Up, gamepad.Up, gamepad.Start)
	equal(t, "initials", stored(t, a, tetris.Marathon)[0].Name, "AB")
	pad.Press(gamepad.East, gamepad.East)
	equal(t, "the game after East", a.Services().Navigator.Game().ID, "")
}
