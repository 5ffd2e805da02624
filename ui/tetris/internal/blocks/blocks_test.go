package blocks

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"gridcade/games/replay"
	"gridcade/games/tetris"
	"gridcade/ui/look"
)

var style = Style{
	Well: look.RGB(0x0B0D16), Grid: look.RGB(0x181B2B), Rim: look.RGB(0x383F5E),
	Accent: look.RGB(0xB39BFC), Panel: look.RGB(0x1C2032),
}

func recorded(t testing.TB, mode tetris.Mode) *replay.Player[*tetris.Game] {
	t.Helper()
	file, err := replay.ReadFile("../../../../games/tetris/testdata/" + string(mode) + ".json")
	if err != nil {
		t.Fatal(err)
	}
	player, err := replay.NewPlayer(tetris.Rules, file)
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func countTiles(s Scene, match func(tile) bool) (count int) {
	for _, row := range s.tiles {
		for _, t := range row {
			if t.kind != tetris.None && match(t) {
				count++
			}
		}
	}
	return count
}

func finished(f finish) func(tile) bool { return func(t tile) bool { return t.finish == f } }

func glowing(t tile) bool { return t.glow > 0 }

func TestWhatASceneShows(t *testing.T) {
	for name, test := range map[string]struct {
		mode   tetris.Mode
		moment Moment
		match  func(tile) bool
		want   int
	}{
		"the piece and the stack": {tetris.Classic, Moment{}, finished(solid), 8},
		"no ghost in classic":     {tetris.Classic, Moment{}, finished(ghost), 0},
		"a ghost in marathon":     {tetris.Marathon, Moment{}, finished(ghost), 4},
		"nothing while paused":    {tetris.Marathon, Moment{Hidden: true}, func(tile) bool { return true }, 0},
		"the stack greys first":   {tetris.Classic, Moment{Greyed: 0.5}, finished(grey), 4},
		"then everything":         {tetris.Classic, Moment{Greyed: 1}, finished(grey), 8},
	} {
		player := recorded(t, test.mode)
		player.RunTo(30)
		if got := countTiles(Compose(player.Engine(), test.moment), test.match); got != test.want {
			t.Errorf("%s: %d tiles, want %d", name, got, test.want)
		}
	}
}

func TestALockedPieceGlowsUntilItsFlashIsOver(t *testing.T) {
	game := recorded(t, tetris.Classic).Engine()
	for flash, want := range map[float64]int{1: 4, 0.01: 4, 0: 0} {
		if got := countTiles(Compose(game, Moment{Locked: game.Piece(), Flash: flash}), glowing); got != want {
			t.Errorf("at %v: %d glow, want %d", flash, got, want)
		}
	}
}

func picture(scene Scene, style Style) []byte {
	dst := image.NewRGBA(image.Rect(0, 0, 168, scene.rows*16+8))
	new(Well).Paint(dst, &scene, 16, style)
	return dst.Pix
}

func TestClearedLinesFlashThenCollapseWithoutAJump(t *testing.T) {
	player := recorded(t, tetris.Classic)
	game := player.Engine()
	for game.Vanishing() == 0 {
		player.RunTo(player.Ticks() + 1)
	}
	if got := countTiles(Compose(game, Moment{}), glowing); got != tetris.Columns*game.Lines() {
		t.Errorf("%d glow for %d lines", got, game.Lines())
	}

	calm := Compose(game, Moment{Calm: true})
	player.RunTo(player.Ticks() + tetris.VanishTicks - 1)
	if Compose(game, Moment{Calm: true}) != calm {
		t.Error("the lines moved despite reduced motion")
	}
	last := picture(Compose(game, Moment{}), style)
	player.RunTo(player.Ticks() + 1)
	next := Compose(game, Moment{})
	clear(next.tiles[:4]) // the piece that has just entered
	if !bytes.Equal(last, picture(next, style)) {
		t.Error("the stack jumps when the lines have gone")
	}
}

func TestAVanishingOfAnyLengthStartsWithTheShine(t *testing.T) {
	player := recorded(t, tetris.Classic)
	game := player.Engine()
	for game.Vanishing() == 0 {
		player.RunTo(player.Ticks() + 1)
	}
	start := Compose(game, Moment{})
	const short = 4
	player.RunTo(player.Ticks() + tetris.VanishTicks - short)
	if Compose(game, Moment{ClearTicks: short}) != start {
		t.Error("a short vanishing starts in the middle")
	}
}

func TestAMeterShowsRipeRowsBelowTheOthers(t *testing.T) {
	const cell = 10
	dst := image.NewRGBA(image.Rect(0, 0, 4, maxRows*cell))
	row := func(n int) color.RGBA { return dst.RGBAAt(2, dst.Rect.Dy()-n*cell-cell/2) }
	Meter{Waiting: 3, Ripe: 2}.Paint(dst, style)
	if row(1) != ripeRow || row(2).R >= ripeRow.R || row(2) == row(3) || row(3) != row(maxRows-1) {
		t.Errorf("rows 1 to 3 are %v, %v and %v", row(1), row(2), row(3))
	}
}

func TestMarksTellThePiecesApartWithoutColour(t *testing.T) {
	var s sprites
	s.use(24, style.Well, true)
	seen := map[string]tetris.Kind{}
	for kind := tetris.I; kind <= tetris.Z; kind++ {
		pixels := string(s.draw(tile{kind: kind, finish: grey}).Pix)
		if twin, ok := seen[pixels]; ok {
			t.Errorf("%v looks like %v", kind, twin)
		}
		seen[pixels] = kind
	}
}

func TestAWellFollowsAChangeOfStyle(t *testing.T) {
	scene := Compose(recorded(t, tetris.Sprint).Engine(), Moment{})
	light := style
	light.Well, light.Marks = white, true
	var well Well
	dst := image.NewRGBA(image.Rect(0, 0, 168, 328))
	well.Paint(dst, &scene, 16, style)
	well.Paint(dst, &scene, 16, light)
	if !bytes.Equal(dst.Pix, picture(scene, light)) {
		t.Error("something of the old style is left")
	}
}

func BenchmarkWell(b *testing.B) {
	player := recorded(b, tetris.Marathon)
	player.RunTo(3000)
	var well Well
	dst := image.NewRGBA(image.Rect(0, 0, 332, 652))
	b.ReportAllocs()
	for b.Loop() {
		scene := Compose(player.Engine(), Moment{})
		well.Paint(dst, &scene, 32, style)
	}
}

func TestAnEndedGameHasNoColouredCell(t *testing.T) {
	file, err := replay.ReadFile("../../../../games/tetris/testdata/ultra.json")
	if err != nil {
		t.Fatal(err)
	}
	player, err := replay.NewPlayer(tetris.Rules, file)
	if err != nil {
		t.Fatal(err)
	}
	if player.RunTo(file.Ticks); player.Engine().Ghost().Kind == tetris.None {
		t.Fatal("the game ended with no piece in play")
	}
	for y, row := range Compose(player.Engine(), Moment{Greyed: 1}).tiles {
		for x, cell := range row {
			if cell.kind != tetris.None && cell.finish != grey {
				t.Errorf("the cell at %d, %d is %+v", x, y, cell)
			}
		}
	}
}
